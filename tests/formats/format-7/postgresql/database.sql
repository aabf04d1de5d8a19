SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.assistant_study_batch (
    name character varying(64) NOT NULL,
    purpose character varying(64) NOT NULL,
    study character varying(64) NOT NULL,
    state character varying(64) NOT NULL,
    made_at double precision NOT NULL,
    reference character varying(64) NOT NULL,
    request character varying(64) NOT NULL
);
CREATE TABLE public.assistant_study_fielding (
    id integer NOT NULL,
    session_id integer,
    code character varying(10000),
    kind character varying(10000),
    stage character varying(10000),
    is_pilot boolean,
    places integer,
    finished integer,
    entry_open boolean,
    block character varying(10000),
    payments_known boolean,
    script text,
    population text
);
CREATE SEQUENCE public.assistant_study_fielding_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_fielding_id_seq OWNED BY public.assistant_study_fielding.id;
CREATE TABLE public.assistant_study_format (
    version integer
);
CREATE TABLE public.assistant_study_group (
    id integer NOT NULL,
    id_in_subsession integer,
    round_number integer,
    subsession_id integer,
    session_id integer
);
CREATE SEQUENCE public.assistant_study_group_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_group_id_seq OWNED BY public.assistant_study_group.id;
CREATE TABLE public.assistant_study_guess (
    id integer NOT NULL,
    player_id integer NOT NULL,
    "position" integer NOT NULL,
    profile_id integer NOT NULL,
    assistant integer,
    guess integer,
    response_ms integer,
    first_guess integer,
    first_response_ms integer,
    answered_at double precision,
    first_answered_at double precision
);
CREATE SEQUENCE public.assistant_study_guess_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_guess_id_seq OWNED BY public.assistant_study_guess.id;
CREATE TABLE public.assistant_study_lab_code (
    code character varying(64) NOT NULL,
    session_id integer NOT NULL,
    number integer NOT NULL
);
CREATE TABLE public.assistant_study_login (
    token character varying(64) NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.assistant_study_payment (
    player_id integer NOT NULL,
    purpose character varying(64) NOT NULL,
    batch character varying(64) NOT NULL,
    amount character varying(64) NOT NULL
);
CREATE TABLE public.assistant_study_player (
    id integer NOT NULL,
    id_in_group integer,
    _payoff text,
    round_number integer,
    _role character varying NOT NULL,
    kind character varying(10000),
    status character varying(10000),
    withdrawn boolean,
    pseudonym character varying(10000),
    prolific_id character varying(10000),
    prolific_study character varying(10000),
    prolific_submission character varying(10000),
    id_as_sent character varying(10000),
    browser_key character varying(10000),
    verified character varying(10000),
    prolific_status character varying(10000),
    survey_sender character varying(10000),
    consent character varying(10000),
    check_task character varying(10000),
    check_bonus character varying(10000),
    check_tries integer,
    condition character varying(10000),
    profile_ids character varying(10000),
    guesses_made integer,
    earned character varying(10000),
    answers text,
    arrived_at double precision,
    consented_at double precision,
    assigned_at double precision,
    ended_at double precision,
    seen_at double precision,
    code_version character varying(10000),
    subsession_id integer,
    group_id integer,
    participant_id integer,
    session_id integer
);
CREATE SEQUENCE public.assistant_study_player_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_player_id_seq OWNED BY public.assistant_study_player.id;
CREATE TABLE public.assistant_study_subsession (
    id integer NOT NULL,
    round_number integer,
    session_id integer
);
CREATE SEQUENCE public.assistant_study_subsession_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_subsession_id_seq OWNED BY public.assistant_study_subsession.id;
CREATE TABLE public.otree_chatmessage (
    id integer NOT NULL,
    channel character varying(255),
    participant_id integer,
    nickname character varying(255),
    body text,
    "timestamp" double precision
);
CREATE SEQUENCE public.otree_chatmessage_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_chatmessage_id_seq OWNED BY public.otree_chatmessage.id;
CREATE TABLE public.otree_completedgbatwaitpage (
    id integer NOT NULL,
    page_index integer,
    id_in_subsession integer,
    session_id integer
);
CREATE SEQUENCE public.otree_completedgbatwaitpage_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_completedgbatwaitpage_id_seq OWNED BY public.otree_completedgbatwaitpage.id;
CREATE TABLE public.otree_completedgroupwaitpage (
    id integer NOT NULL,
    page_index integer,
    group_id integer,
    session_id integer
);
CREATE SEQUENCE public.otree_completedgroupwaitpage_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_completedgroupwaitpage_id_seq OWNED BY public.otree_completedgroupwaitpage.id;
CREATE TABLE public.otree_completedsubsessionwaitpage (
    id integer NOT NULL,
    page_index integer,
    session_id integer
);
CREATE SEQUENCE public.otree_completedsubsessionwaitpage_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_completedsubsessionwaitpage_id_seq OWNED BY public.otree_completedsubsessionwaitpage.id;
CREATE TABLE public.otree_pagetimebatch (
    id integer NOT NULL,
    text text
);
CREATE SEQUENCE public.otree_pagetimebatch_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_pagetimebatch_id_seq OWNED BY public.otree_pagetimebatch.id;
CREATE TABLE public.otree_participant (
    id integer NOT NULL,
    _vars text,
    session_id integer,
    label character varying(100),
    id_in_session integer,
    payoff text,
    status character varying(50) NOT NULL,
    time_started_utc character varying(50),
    mturk_assignment_id character varying(50),
    mturk_worker_id character varying(50),
    _index_in_pages integer,
    _monitor_note_json character varying(300),
    code character varying(16) NOT NULL,
    _session_code character varying(16),
    visited boolean,
    _last_page_timestamp integer,
    _last_request_timestamp integer,
    is_on_wait_page boolean,
    _current_page_name character varying(200),
    _current_app_name character varying(200),
    _round_number integer,
    _current_form_page_url character varying(500),
    _max_page_index integer,
    _is_bot boolean,
    is_browser_bot boolean,
    _timeout_expiration_time double precision,
    _timeout_page_index integer,
    _waitpage_is_connected boolean,
    _waitpage_tab_hidden boolean,
    _gbat_page_index integer,
    _gbat_grouped boolean
);
CREATE SEQUENCE public.otree_participant_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_participant_id_seq OWNED BY public.otree_participant.id;
CREATE TABLE public.otree_participantvarsfromrest (
    id integer NOT NULL,
    participant_label character varying(255),
    room_name character varying(255),
    _json_data text
);
CREATE SEQUENCE public.otree_participantvarsfromrest_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_participantvarsfromrest_id_seq OWNED BY public.otree_participantvarsfromrest.id;
CREATE TABLE public.otree_roomtosession (
    id integer NOT NULL,
    room_name character varying(255),
    session_id integer
);
CREATE SEQUENCE public.otree_roomtosession_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_roomtosession_id_seq OWNED BY public.otree_roomtosession.id;
CREATE TABLE public.otree_session (
    id integer NOT NULL,
    _vars text,
    config text,
    label character varying,
    code character varying(16) NOT NULL,
    "mturk_HITId" character varying(300),
    "mturk_HITGroupId" character varying(300),
    is_mturk boolean,
    mturk_use_sandbox boolean,
    mturk_expiration double precision,
    mturk_qual_id character varying(50),
    archived boolean,
    comment text,
    _anonymous_code character varying(20) NOT NULL,
    is_demo boolean,
    _admin_report_app_names text,
    _admin_report_num_rounds character varying(255),
    num_participants integer,
    _created integer
);
CREATE SEQUENCE public.otree_session_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_session_id_seq OWNED BY public.otree_session.id;
CREATE TABLE public.otree_taskqueuemessage (
    id integer NOT NULL,
    method character varying(50),
    kwargs_json text,
    epoch_time integer
);
CREATE SEQUENCE public.otree_taskqueuemessage_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.otree_taskqueuemessage_id_seq OWNED BY public.otree_taskqueuemessage.id;
ALTER TABLE ONLY public.assistant_study_fielding ALTER COLUMN id SET DEFAULT nextval('public.assistant_study_fielding_id_seq'::regclass);
ALTER TABLE ONLY public.assistant_study_group ALTER COLUMN id SET DEFAULT nextval('public.assistant_study_group_id_seq'::regclass);
ALTER TABLE ONLY public.assistant_study_guess ALTER COLUMN id SET DEFAULT nextval('public.assistant_study_guess_id_seq'::regclass);
ALTER TABLE ONLY public.assistant_study_player ALTER COLUMN id SET DEFAULT nextval('public.assistant_study_player_id_seq'::regclass);
ALTER TABLE ONLY public.assistant_study_subsession ALTER COLUMN id SET DEFAULT nextval('public.assistant_study_subsession_id_seq'::regclass);
ALTER TABLE ONLY public.otree_chatmessage ALTER COLUMN id SET DEFAULT nextval('public.otree_chatmessage_id_seq'::regclass);
ALTER TABLE ONLY public.otree_completedgbatwaitpage ALTER COLUMN id SET DEFAULT nextval('public.otree_completedgbatwaitpage_id_seq'::regclass);
ALTER TABLE ONLY public.otree_completedgroupwaitpage ALTER COLUMN id SET DEFAULT nextval('public.otree_completedgroupwaitpage_id_seq'::regclass);
ALTER TABLE ONLY public.otree_completedsubsessionwaitpage ALTER COLUMN id SET DEFAULT nextval('public.otree_completedsubsessionwaitpage_id_seq'::regclass);
ALTER TABLE ONLY public.otree_pagetimebatch ALTER COLUMN id SET DEFAULT nextval('public.otree_pagetimebatch_id_seq'::regclass);
ALTER TABLE ONLY public.otree_participant ALTER COLUMN id SET DEFAULT nextval('public.otree_participant_id_seq'::regclass);
ALTER TABLE ONLY public.otree_participantvarsfromrest ALTER COLUMN id SET DEFAULT nextval('public.otree_participantvarsfromrest_id_seq'::regclass);
ALTER TABLE ONLY public.otree_roomtosession ALTER COLUMN id SET DEFAULT nextval('public.otree_roomtosession_id_seq'::regclass);
ALTER TABLE ONLY public.otree_session ALTER COLUMN id SET DEFAULT nextval('public.otree_session_id_seq'::regclass);
ALTER TABLE ONLY public.otree_taskqueuemessage ALTER COLUMN id SET DEFAULT nextval('public.otree_taskqueuemessage_id_seq'::regclass);
INSERT INTO public.assistant_study_batch VALUES ('approve-001', 'approve', '6a75810f3b09eda31345b779', 'paid', 1798893052.8491108, 'bulk-approve', '7da72ee6816f02bb9fe5e781c22a35fe');
INSERT INTO public.assistant_study_batch VALUES ('bonus-001', 'bonus', '6a75810f3b09eda31345b779', 'paid', 1798893052.9411004, '6a4aa8ca52b045c463a86230', 'fbaf2ca532adecf37bb8010bd0c844d4');
INSERT INTO public.assistant_study_batch VALUES ('bonus-002', 'bonus', '6af4514c140d57eb491d5465', 'unpaid', 1798893055.175178, '6a9f84c4caa39d4de137b91d', 'f470b859778c6e34f13c5d815c9f407c');
INSERT INTO public.assistant_study_batch VALUES ('approve-002', 'approve', '6af4514c140d57eb491d5465', 'paid', 1798893055.13279, 'bulk-approve', '3638a0fa6c97d2f484605bae942a83be');
INSERT INTO public.assistant_study_batch VALUES ('bonus-003', 'bonus', '6af4514c140d57eb491d5465', 'sent', 1798894856.1109858, '6a3e7d88e8accf8f8afef3a6', 'b59aee7b8c52a35c63fe84003e73e46e');
INSERT INTO public.assistant_study_batch VALUES ('approve-003', 'approve', '6af4514c140d57eb491d5465', 'sent', 1798894856.8490608, 'bulk-approve', 'ad9f609d68dd8af39c61f9cf05735602');
INSERT INTO public.assistant_study_batch VALUES ('bonus-004', 'bonus', '6af4514c140d57eb491d5465', 'uncertain', 1798894856.8967812, '6aac52ab4af86fc49046d2a5', 'ac83bed06e7f838dae5788b92cfd020e');
INSERT INTO public.assistant_study_batch VALUES ('bonus-by-hand', 'bonus', '6af4514c140d57eb491d5465', 'paid', 1798894857.624651, '', '80cd8b2d3c88bf0cac52b37eeebb77c4');
INSERT INTO public.assistant_study_batch VALUES ('bonus-005', 'bonus', '6af4514c140d57eb491d5465', 'issued', 1798894857.6540675, '', '9e7cfc92a7bf5a2b9d68c58d5d3f7c8e');
INSERT INTO public.assistant_study_batch VALUES ('approve-004', 'approve', '6af4514c140d57eb491d5465', 'issued', 1798894857.6764567, '', 'ed9f3a144aae5e177179abd5c1c08656');
INSERT INTO public.assistant_study_batch VALUES ('bonus-006', 'bonus', '6af4514c140d57eb491d5465', 'reserved', 1798894858.1950734, '', 'interrupted');
INSERT INTO public.assistant_study_fielding VALUES (1, 1, 'aeced5xp', 'practice', 'guess', false, 2, 0, true, '', true, '{"prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}', 'id,gender,age,education,score
1,male,71,degree,61.76
2,male,69,no_degree,49.56
3,female,82,degree,71.28
4,female,50,degree,72.23
5,female,60,no_degree,62.23
6,male,73,no_degree,58.37
7,male,74,no_degree,22.81
8,female,29,no_degree,53.11
9,male,60,degree,65.19
10,female,46,degree,62.8
11,male,29,degree,51.76
12,male,31,no_degree,40.48
13,female,60,degree,91.81
14,male,74,degree,83.6
15,male,48,no_degree,30.35
16,female,22,no_degree,43.19
17,female,34,degree,41.21
18,male,85,no_degree,52.41
19,female,71,no_degree,55.74
20,male,28,no_degree,44.25
21,male,60,degree,60.13
22,male,32,degree,54.32
23,male,72,degree,51.29
24,female,23,degree,40.26
25,female,33,no_degree,18.58
26,female,22,degree,51.34
27,female,79,degree,56.13
28,male,30,no_degree,9.39
29,female,56,no_degree,54.34
30,female,82,no_degree,29.87
31,female,68,degree,69.56
32,male,39,degree,34.31
33,female,61,no_degree,34.87
34,male,40,degree,61.63
35,male,63,no_degree,35.3
36,female,76,degree,74.16
37,male,35,degree,61.56
38,male,63,degree,64.6
39,male,28,degree,69.35
40,male,38,degree,45.68
41,male,71,degree,70.83
42,male,23,degree,59.19
43,male,38,no_degree,38.73
44,female,22,no_degree,33.5
45,male,24,no_degree,17.81
46,female,34,degree,64.64
47,male,18,degree,31.11
48,female,42,degree,77.36
49,male,53,degree,51.71
50,male,28,degree,48.68
51,female,50,degree,86.55
52,female,37,no_degree,14.16
53,female,44,no_degree,48.51
54,male,23,no_degree,34.66
55,male,40,degree,55.86
56,male,19,degree,40.45
57,male,61,no_degree,24.54
58,female,23,no_degree,23.3
59,male,64,no_degree,54.27
60,male,32,no_degree,20.17
61,male,40,degree,50.62
62,male,56,no_degree,25.23
63,male,78,no_degree,40.26
64,male,32,no_degree,32.15
65,male,60,degree,55.83
66,male,29,degree,36.36
67,female,25,no_degree,13.23
68,male,84,no_degree,47.73
69,female,72,degree,76.39
70,male,39,no_degree,17.56
71,female,26,degree,72.68
72,female,33,no_degree,38.43
73,female,23,degree,78.29
74,female,43,no_degree,37.57
75,female,31,no_degree,22.83
76,male,72,no_degree,39.74
77,male,43,degree,31.54
78,male,59,degree,78.29
79,male,37,no_degree,42.48
80,male,26,degree,64.16
81,female,46,degree,55.49
82,female,75,no_degree,37.3
83,male,65,no_degree,52.75
84,female,29,degree,66.37
85,male,71,no_degree,43.88
86,female,20,degree,50.49
87,male,60,degree,76.44
88,male,70,no_degree,43.18
89,female,34,degree,57.53
90,female,22,no_degree,39.29
91,male,28,degree,53.63
92,female,77,no_degree,56.17
93,female,78,degree,54.15
94,female,59,degree,88.55
95,female,67,no_degree,34.18
96,male,61,degree,84.48
97,female,67,no_degree,34.77
98,female,22,no_degree,41.58
99,female,76,no_degree,67.2
100,female,23,no_degree,29.14
101,female,47,degree,93.75
102,male,82,no_degree,26.29
103,male,72,degree,51.64
104,female,30,no_degree,22.14
105,male,73,no_degree,20.74
106,male,50,degree,67.2
107,female,63,degree,75.55
108,female,19,degree,62.2
109,female,44,degree,52.26
110,female,55,no_degree,28.88
111,female,36,degree,68.25
112,male,62,no_degree,27.14
113,female,64,no_degree,57.48
114,male,59,degree,82.21
115,female,57,degree,77.29
116,female,46,no_degree,59.42
117,female,41,no_degree,36.64
118,female,34,degree,64.2
119,female,34,no_degree,32.81
120,male,36,no_degree,24.56
121,female,49,no_degree,67.58
122,female,66,no_degree,27.64
123,male,74,degree,68.48
124,male,29,degree,37.46
125,female,37,no_degree,38.34
126,male,73,degree,60.69
127,male,84,degree,67.7
128,female,79,degree,71.11
129,male,77,degree,58.49
130,female,56,degree,80.71
131,female,81,degree,87.62
132,male,20,degree,48.16
133,female,50,no_degree,60.85
134,male,74,degree,61.56
135,male,43,degree,33.2
136,male,57,no_degree,26.78
137,female,38,degree,65.48
138,male,84,degree,81.77
139,female,31,no_degree,53.8
140,male,53,no_degree,47.58
141,female,38,degree,46.59
142,male,77,degree,80.49
143,male,78,no_degree,32.72
144,male,82,no_degree,50.18
145,male,56,degree,76.17
146,female,21,no_degree,43.61
147,female,85,degree,58.61
148,female,64,degree,60.11
149,male,55,degree,54.84
150,male,42,degree,58.69
151,male,67,degree,66.64
152,male,36,no_degree,14.78
153,male,34,degree,42.67
154,male,67,no_degree,50.6
155,female,43,no_degree,26.86
156,female,67,degree,67.21
157,female,64,degree,93.33
158,female,56,degree,85.47
159,male,70,no_degree,22.77
160,male,76,no_degree,35.71
161,female,61,no_degree,29.16
162,female,38,no_degree,13.48
163,female,35,degree,66.39
164,male,46,no_degree,31.54
165,female,28,no_degree,33.79
166,male,59,no_degree,20.77
167,female,42,no_degree,18.37
168,male,42,degree,47.49
169,male,84,no_degree,35.72
170,male,48,degree,64.81
171,female,19,no_degree,44.67
172,female,70,no_degree,56.67
173,female,28,degree,54.23
174,female,70,degree,81.89
175,female,72,no_degree,29.34
176,female,80,degree,61.46
177,male,58,no_degree,25.82
178,male,43,no_degree,33.76
179,male,51,no_degree,33.13
180,female,30,degree,65.42
181,female,54,degree,87.76
182,male,24,degree,55.45
183,female,63,degree,87.47
184,female,48,degree,86.5
185,male,47,no_degree,59.72
186,male,39,degree,31.81
187,male,64,degree,53.61
188,female,40,degree,47.37
189,male,45,degree,53.4
190,male,63,degree,85.74
191,female,21,no_degree,44.69
192,male,19,degree,66.31
193,male,79,no_degree,24.44
194,female,69,degree,73.48
195,male,25,degree,33.51
196,female,61,no_degree,41.44
197,male,38,no_degree,6.56
198,female,37,no_degree,14.73
199,female,21,degree,41.12
200,female,59,degree,56.55
201,male,35,degree,59.66
202,female,63,no_degree,38.53
203,male,66,degree,71.44
204,male,23,degree,57.6
205,female,18,degree,78.76
206,female,28,no_degree,28.33
207,female,20,degree,74.32
208,female,72,degree,92.69
209,female,23,no_degree,34.59
210,female,22,no_degree,18.56
211,male,37,no_degree,20.75
212,male,38,no_degree,26.45
213,male,68,degree,64.78
214,male,78,degree,79.84
215,male,22,no_degree,30.26
216,male,62,no_degree,22.13
217,male,22,no_degree,42.48
218,female,85,no_degree,51.43
219,female,32,no_degree,28.86
220,male,38,degree,52.12
221,female,37,no_degree,36.48
222,male,59,no_degree,44.87
223,male,39,degree,40.83
224,female,74,degree,74.12
225,male,50,degree,49.81
226,male,53,degree,78.32
227,female,38,degree,71.8
228,male,73,no_degree,38.47
229,female,72,no_degree,43.79
230,male,61,degree,72.29
231,female,83,degree,89.6
232,male,77,degree,80.63
233,female,20,no_degree,46.31
234,female,63,no_degree,28.42
235,female,53,degree,79.2
236,male,48,no_degree,51.23
237,female,39,no_degree,17.65
238,male,52,no_degree,46.56
239,male,29,no_degree,6.74
240,female,50,degree,78.6
241,male,67,degree,82.7
242,male,34,no_degree,25.14
243,male,78,degree,47.21
244,male,64,degree,49.35
245,female,78,degree,73.14
246,male,68,degree,85.46
247,male,36,degree,56.5
248,female,38,degree,47.72
249,female,84,degree,88.6
250,female,62,degree,58.82
251,female,51,degree,69.52
252,male,51,no_degree,28.68
253,female,22,degree,71.15
254,male,27,degree,60.89
255,female,76,degree,74.28
256,male,25,degree,64.54
257,female,28,degree,66.88
258,male,75,no_degree,43.76
259,male,33,degree,51.13
260,female,34,degree,60.88
261,female,23,no_degree,16.5
262,male,24,degree,53.2
263,male,24,no_degree,27.88
264,male,57,no_degree,45.34
265,female,76,no_degree,39.6
266,female,63,degree,60.14
267,male,20,degree,56.89
268,female,59,no_degree,62.74
269,male,28,degree,65.62
270,male,21,degree,36.53
271,male,30,no_degree,7.3
272,male,22,degree,55.54
273,female,36,degree,50.31
274,female,60,degree,83.61
275,female,46,degree,93.47
276,male,39,degree,53.39
277,female,71,no_degree,50.83
278,female,67,degree,63.85
279,female,67,degree,62.13
280,female,59,degree,55.17
281,female,36,degree,63.14
282,male,73,no_degree,34.28
283,male,83,degree,79.62
284,female,34,no_degree,49.55
285,female,73,no_degree,42.71
286,male,46,no_degree,34.72
287,male,26,no_degree,22.78
288,male,20,no_degree,20.46
289,female,59,no_degree,67.24
290,female,36,no_degree,14.64
291,male,73,degree,74.88
292,male,38,degree,52.71
293,male,38,no_degree,37.25
294,male,62,degree,85.56
295,male,84,degree,57.43
296,female,59,no_degree,51.16
297,male,73,degree,71.45
298,male,44,no_degree,13.27
299,female,63,degree,54.66
300,male,77,degree,49.65
301,female,39,degree,52.32
302,female,21,degree,70.56
303,male,60,degree,71.44
304,female,61,no_degree,61.29
305,male,57,degree,69.55
306,male,78,no_degree,45.63
307,female,37,degree,39.85
308,female,44,degree,56.89
309,female,66,degree,55.12
310,female,64,no_degree,47.24
311,male,65,no_degree,50.4
312,female,27,degree,40.32
313,male,44,no_degree,30.44
314,female,35,no_degree,23.67
315,female,66,degree,90.62
316,male,47,no_degree,21.72
317,female,52,no_degree,62.61
318,male,51,degree,59.8
319,male,38,no_degree,43.29
320,male,26,degree,61.61
321,male,29,no_degree,35.4
322,female,55,degree,76.23
323,female,25,degree,76.82
324,female,18,degree,64.82
325,male,31,no_degree,40.55
326,male,30,degree,46.4
327,male,57,no_degree,33.12
328,male,63,no_degree,24.2
329,male,72,degree,68.59
330,female,47,no_degree,39.72
331,male,54,no_degree,58.27
332,female,69,no_degree,59.71
333,female,65,no_degree,54.46
334,male,69,no_degree,25.72
335,male,33,no_degree,14.55
336,female,41,no_degree,44.4
337,female,67,no_degree,56.76
338,male,46,no_degree,51.5
339,male,47,no_degree,52.11
340,female,78,no_degree,52.4
341,male,24,degree,57.22
342,male,43,no_degree,16.25
343,female,64,degree,67.16
344,female,66,degree,61.25
345,female,28,no_degree,25.11
346,male,26,degree,45.4
347,male,66,no_degree,19.66
348,female,66,degree,92.45
349,female,62,no_degree,48.69
350,female,84,degree,69.24
351,female,52,degree,62.28
352,male,44,no_degree,17.64
353,female,31,no_degree,20.76
354,male,78,degree,74.81
355,male,34,no_degree,21.59
356,female,82,no_degree,41.69
357,female,62,no_degree,53.14
358,male,18,no_degree,33.39
359,male,48,no_degree,49.71
360,female,47,no_degree,45.57
361,male,37,degree,43.49
362,female,25,degree,60.15
363,male,38,no_degree,29.35
364,male,81,degree,55.61
365,female,61,degree,73.34
366,male,37,no_degree,41.38
367,male,22,degree,62.88
368,male,43,degree,33.18
369,female,49,no_degree,66.39
370,female,84,no_degree,67.47
371,male,81,degree,55.58
372,male,74,no_degree,47.51
373,male,26,degree,45.25
374,female,68,no_degree,61.37
375,male,23,degree,56.37
376,female,70,no_degree,61.37
377,female,35,no_degree,32.59
378,female,28,no_degree,13.37
379,male,64,no_degree,24.13
380,female,21,no_degree,22.7
381,male,32,no_degree,22.39
382,male,67,no_degree,33.86
383,male,29,degree,40.51
384,male,26,no_degree,32.51
385,male,21,degree,58.88
386,female,36,degree,46.66
387,female,22,no_degree,29.6
388,female,62,no_degree,50.89
389,female,25,no_degree,45.81
390,female,38,no_degree,14.44
391,male,35,no_degree,11.89
392,male,26,no_degree,41.24
393,female,34,no_degree,15.77
394,female,62,degree,88.38
395,female,47,no_degree,39.88
396,male,62,degree,62.55
397,female,45,no_degree,47.27
398,male,18,degree,51.5
399,male,22,degree,70.12
400,male,32,degree,48.36
401,male,75,degree,71.75
402,male,33,degree,68.7
403,male,40,no_degree,20.66
404,male,22,degree,31.45
405,female,58,no_degree,62.47
406,female,49,degree,69.87
407,female,67,no_degree,44.85
408,female,50,no_degree,61.73
409,male,33,no_degree,28.32
410,female,47,no_degree,51.14
411,female,28,no_degree,19.34
412,female,74,degree,76.78
413,male,33,degree,62.47
414,male,69,no_degree,49.18
415,female,85,no_degree,39.42
416,female,46,no_degree,36.34
417,male,21,degree,45.64
418,female,49,degree,90.32
419,female,85,no_degree,28.69
420,female,25,no_degree,23.59
421,male,45,no_degree,53.78
422,male,31,degree,36.79
423,female,28,degree,54.61
424,male,53,no_degree,41.61
425,male,27,degree,68.42
426,female,23,degree,71.19
427,male,49,no_degree,27.87
428,male,19,degree,53.56
429,male,56,no_degree,27.13
430,male,43,no_degree,26.71
431,male,74,degree,75.48
432,male,62,no_degree,44.85
433,male,82,no_degree,55.41
434,female,73,degree,69.76
435,female,83,degree,91.77
436,male,61,no_degree,46.49
437,male,85,degree,57.43
438,male,26,degree,43.87
439,female,50,degree,66.34
440,female,64,no_degree,27.13
441,female,39,no_degree,28.61
442,male,64,no_degree,24.85
443,male,32,degree,42.12
444,male,63,degree,69.36
445,male,41,degree,62.3
446,male,47,degree,48.66
447,female,35,degree,65.5
448,male,42,degree,52.28
449,male,53,no_degree,49.88
450,male,52,degree,74.31
451,female,83,no_degree,62.62
452,male,71,degree,83.64
453,female,32,degree,50.72
454,male,30,no_degree,21.46
455,female,63,degree,53.16
456,female,35,degree,65.6
457,male,21,no_degree,45.28
458,female,68,degree,56.37
459,male,21,degree,69.62
460,female,56,no_degree,52.8
461,female,75,degree,88.27
462,female,39,degree,75.71
463,male,52,no_degree,32.62
464,female,24,degree,39.47
465,female,36,degree,46.53
466,female,59,degree,74.85
467,female,29,no_degree,26.43
468,male,60,no_degree,49.79
469,female,28,no_degree,41.6
470,male,79,no_degree,52.2
471,female,36,no_degree,45.51
472,female,27,degree,48.15
473,male,32,degree,64.45
474,male,63,no_degree,44.86
475,male,77,no_degree,33.75
476,female,67,no_degree,48.76
477,female,49,degree,83.25
478,male,73,degree,79.14
479,female,23,no_degree,15.57
480,female,61,no_degree,58.72
481,male,18,degree,61.55
482,female,23,no_degree,46.32
483,male,54,no_degree,32.14
484,male,40,no_degree,25.85
485,male,73,degree,77.65
486,male,48,no_degree,43.48
487,female,45,no_degree,42.79
488,male,76,degree,83.54
489,female,59,degree,62.43
490,female,32,no_degree,43.37
491,female,63,degree,58.8
492,male,44,no_degree,29.45
493,female,63,no_degree,47.13
494,female,42,degree,77.31
495,male,28,no_degree,37.47
496,male,71,no_degree,43.17
497,female,25,no_degree,23.45
498,male,57,no_degree,49.58
499,female,29,degree,79.22
500,female,83,no_degree,65.23
501,female,20,degree,45.5
502,female,68,degree,89.89
503,female,53,no_degree,37.34
504,female,35,degree,53.44
505,male,56,degree,84.45
506,female,28,degree,65.34
507,female,20,no_degree,47.72
508,female,52,degree,92.46
509,female,18,degree,52.84
510,female,71,degree,62.73
511,female,82,no_degree,41.33
512,male,58,no_degree,33.46
513,female,30,no_degree,44.45
514,male,54,degree,63.81
515,male,26,degree,55.25
516,female,84,degree,82.29
517,male,51,degree,56.19
518,male,74,no_degree,43.76
519,female,62,no_degree,51.81
520,female,37,degree,58.89
521,male,84,no_degree,32.7
522,female,68,degree,59.79
523,male,33,no_degree,15.15
524,female,47,degree,59.87
525,male,70,degree,80.38
526,female,45,no_degree,32.35
527,female,83,degree,91.35
528,male,68,no_degree,49.88
529,female,62,no_degree,40.15
530,female,74,degree,86.38
531,female,36,degree,68.71
532,female,53,no_degree,52.53
533,male,29,degree,62.58
534,female,47,degree,79.41
535,female,80,no_degree,36.77
536,male,36,degree,63.52
537,male,27,no_degree,17.36
538,male,84,no_degree,43.61
539,female,36,no_degree,17.47
540,female,85,degree,91.73
541,male,37,degree,67.65
542,male,45,degree,55.28
543,male,72,degree,47.49
544,male,28,no_degree,11.23
545,male,49,degree,46.86
546,female,77,no_degree,64.43
547,male,38,degree,71.26
548,female,81,degree,53.39
549,female,36,degree,76.33
550,female,31,no_degree,19.45
551,male,51,no_degree,21.2
552,female,75,degree,75.53
553,male,70,no_degree,20.48
554,female,45,degree,90.29
555,female,84,degree,81.51
556,female,50,no_degree,64.77
557,female,60,no_degree,39.49
558,female,74,no_degree,42.44
559,male,28,no_degree,14.68
560,female,67,no_degree,30.47
561,male,77,degree,55.11
562,male,31,no_degree,21.36
563,male,78,no_degree,51.62
564,female,81,no_degree,38.12
565,female,61,no_degree,33.14
566,male,57,no_degree,58.35
567,male,70,degree,52.42
568,male,78,no_degree,30.56
569,male,73,no_degree,42.85
570,female,29,no_degree,21.23
571,female,85,no_degree,57.41
572,male,30,no_degree,8.48
573,female,56,no_degree,60.26
574,male,18,degree,31.22
575,male,61,no_degree,31.42
576,male,77,no_degree,53.32
577,male,69,degree,51.11
578,female,60,degree,72.8
579,female,82,no_degree,32.24
580,male,25,degree,38.32
581,male,39,degree,60.44
582,female,74,degree,88.59
583,female,33,degree,58.21
584,male,44,no_degree,29.4
585,male,82,no_degree,30.65
586,female,71,degree,71.55
587,male,78,no_degree,35.55
588,male,38,degree,45.7
589,male,20,no_degree,35.47
590,female,20,degree,68.77
591,female,43,no_degree,51.53
592,female,22,no_degree,39.7
593,male,65,degree,57.83
594,female,26,no_degree,21.22
595,male,53,degree,50.65
596,female,79,no_degree,27.36
597,male,71,no_degree,51.47
598,female,22,degree,61.59
599,male,66,degree,63.73
600,male,18,no_degree,45.47
');
INSERT INTO public.assistant_study_fielding VALUES (2, 2, 'xr4dk958', 'paid', 'guess', true, 6, 6, false, '2- 1+ 0- 2+ 0+', true, '{"prolific":{"places":6,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}', 'id,gender,age,education,score
1,male,71,degree,61.76
2,male,69,no_degree,49.56
3,female,82,degree,71.28
4,female,50,degree,72.23
5,female,60,no_degree,62.23
6,male,73,no_degree,58.37
7,male,74,no_degree,22.81
8,female,29,no_degree,53.11
9,male,60,degree,65.19
10,female,46,degree,62.8
11,male,29,degree,51.76
12,male,31,no_degree,40.48
13,female,60,degree,91.81
14,male,74,degree,83.6
15,male,48,no_degree,30.35
16,female,22,no_degree,43.19
17,female,34,degree,41.21
18,male,85,no_degree,52.41
19,female,71,no_degree,55.74
20,male,28,no_degree,44.25
21,male,60,degree,60.13
22,male,32,degree,54.32
23,male,72,degree,51.29
24,female,23,degree,40.26
25,female,33,no_degree,18.58
26,female,22,degree,51.34
27,female,79,degree,56.13
28,male,30,no_degree,9.39
29,female,56,no_degree,54.34
30,female,82,no_degree,29.87
31,female,68,degree,69.56
32,male,39,degree,34.31
33,female,61,no_degree,34.87
34,male,40,degree,61.63
35,male,63,no_degree,35.3
36,female,76,degree,74.16
37,male,35,degree,61.56
38,male,63,degree,64.6
39,male,28,degree,69.35
40,male,38,degree,45.68
41,male,71,degree,70.83
42,male,23,degree,59.19
43,male,38,no_degree,38.73
44,female,22,no_degree,33.5
45,male,24,no_degree,17.81
46,female,34,degree,64.64
47,male,18,degree,31.11
48,female,42,degree,77.36
49,male,53,degree,51.71
50,male,28,degree,48.68
51,female,50,degree,86.55
52,female,37,no_degree,14.16
53,female,44,no_degree,48.51
54,male,23,no_degree,34.66
55,male,40,degree,55.86
56,male,19,degree,40.45
57,male,61,no_degree,24.54
58,female,23,no_degree,23.3
59,male,64,no_degree,54.27
60,male,32,no_degree,20.17
61,male,40,degree,50.62
62,male,56,no_degree,25.23
63,male,78,no_degree,40.26
64,male,32,no_degree,32.15
65,male,60,degree,55.83
66,male,29,degree,36.36
67,female,25,no_degree,13.23
68,male,84,no_degree,47.73
69,female,72,degree,76.39
70,male,39,no_degree,17.56
71,female,26,degree,72.68
72,female,33,no_degree,38.43
73,female,23,degree,78.29
74,female,43,no_degree,37.57
75,female,31,no_degree,22.83
76,male,72,no_degree,39.74
77,male,43,degree,31.54
78,male,59,degree,78.29
79,male,37,no_degree,42.48
80,male,26,degree,64.16
81,female,46,degree,55.49
82,female,75,no_degree,37.3
83,male,65,no_degree,52.75
84,female,29,degree,66.37
85,male,71,no_degree,43.88
86,female,20,degree,50.49
87,male,60,degree,76.44
88,male,70,no_degree,43.18
89,female,34,degree,57.53
90,female,22,no_degree,39.29
91,male,28,degree,53.63
92,female,77,no_degree,56.17
93,female,78,degree,54.15
94,female,59,degree,88.55
95,female,67,no_degree,34.18
96,male,61,degree,84.48
97,female,67,no_degree,34.77
98,female,22,no_degree,41.58
99,female,76,no_degree,67.2
100,female,23,no_degree,29.14
101,female,47,degree,93.75
102,male,82,no_degree,26.29
103,male,72,degree,51.64
104,female,30,no_degree,22.14
105,male,73,no_degree,20.74
106,male,50,degree,67.2
107,female,63,degree,75.55
108,female,19,degree,62.2
109,female,44,degree,52.26
110,female,55,no_degree,28.88
111,female,36,degree,68.25
112,male,62,no_degree,27.14
113,female,64,no_degree,57.48
114,male,59,degree,82.21
115,female,57,degree,77.29
116,female,46,no_degree,59.42
117,female,41,no_degree,36.64
118,female,34,degree,64.2
119,female,34,no_degree,32.81
120,male,36,no_degree,24.56
121,female,49,no_degree,67.58
122,female,66,no_degree,27.64
123,male,74,degree,68.48
124,male,29,degree,37.46
125,female,37,no_degree,38.34
126,male,73,degree,60.69
127,male,84,degree,67.7
128,female,79,degree,71.11
129,male,77,degree,58.49
130,female,56,degree,80.71
131,female,81,degree,87.62
132,male,20,degree,48.16
133,female,50,no_degree,60.85
134,male,74,degree,61.56
135,male,43,degree,33.2
136,male,57,no_degree,26.78
137,female,38,degree,65.48
138,male,84,degree,81.77
139,female,31,no_degree,53.8
140,male,53,no_degree,47.58
141,female,38,degree,46.59
142,male,77,degree,80.49
143,male,78,no_degree,32.72
144,male,82,no_degree,50.18
145,male,56,degree,76.17
146,female,21,no_degree,43.61
147,female,85,degree,58.61
148,female,64,degree,60.11
149,male,55,degree,54.84
150,male,42,degree,58.69
151,male,67,degree,66.64
152,male,36,no_degree,14.78
153,male,34,degree,42.67
154,male,67,no_degree,50.6
155,female,43,no_degree,26.86
156,female,67,degree,67.21
157,female,64,degree,93.33
158,female,56,degree,85.47
159,male,70,no_degree,22.77
160,male,76,no_degree,35.71
161,female,61,no_degree,29.16
162,female,38,no_degree,13.48
163,female,35,degree,66.39
164,male,46,no_degree,31.54
165,female,28,no_degree,33.79
166,male,59,no_degree,20.77
167,female,42,no_degree,18.37
168,male,42,degree,47.49
169,male,84,no_degree,35.72
170,male,48,degree,64.81
171,female,19,no_degree,44.67
172,female,70,no_degree,56.67
173,female,28,degree,54.23
174,female,70,degree,81.89
175,female,72,no_degree,29.34
176,female,80,degree,61.46
177,male,58,no_degree,25.82
178,male,43,no_degree,33.76
179,male,51,no_degree,33.13
180,female,30,degree,65.42
181,female,54,degree,87.76
182,male,24,degree,55.45
183,female,63,degree,87.47
184,female,48,degree,86.5
185,male,47,no_degree,59.72
186,male,39,degree,31.81
187,male,64,degree,53.61
188,female,40,degree,47.37
189,male,45,degree,53.4
190,male,63,degree,85.74
191,female,21,no_degree,44.69
192,male,19,degree,66.31
193,male,79,no_degree,24.44
194,female,69,degree,73.48
195,male,25,degree,33.51
196,female,61,no_degree,41.44
197,male,38,no_degree,6.56
198,female,37,no_degree,14.73
199,female,21,degree,41.12
200,female,59,degree,56.55
201,male,35,degree,59.66
202,female,63,no_degree,38.53
203,male,66,degree,71.44
204,male,23,degree,57.6
205,female,18,degree,78.76
206,female,28,no_degree,28.33
207,female,20,degree,74.32
208,female,72,degree,92.69
209,female,23,no_degree,34.59
210,female,22,no_degree,18.56
211,male,37,no_degree,20.75
212,male,38,no_degree,26.45
213,male,68,degree,64.78
214,male,78,degree,79.84
215,male,22,no_degree,30.26
216,male,62,no_degree,22.13
217,male,22,no_degree,42.48
218,female,85,no_degree,51.43
219,female,32,no_degree,28.86
220,male,38,degree,52.12
221,female,37,no_degree,36.48
222,male,59,no_degree,44.87
223,male,39,degree,40.83
224,female,74,degree,74.12
225,male,50,degree,49.81
226,male,53,degree,78.32
227,female,38,degree,71.8
228,male,73,no_degree,38.47
229,female,72,no_degree,43.79
230,male,61,degree,72.29
231,female,83,degree,89.6
232,male,77,degree,80.63
233,female,20,no_degree,46.31
234,female,63,no_degree,28.42
235,female,53,degree,79.2
236,male,48,no_degree,51.23
237,female,39,no_degree,17.65
238,male,52,no_degree,46.56
239,male,29,no_degree,6.74
240,female,50,degree,78.6
241,male,67,degree,82.7
242,male,34,no_degree,25.14
243,male,78,degree,47.21
244,male,64,degree,49.35
245,female,78,degree,73.14
246,male,68,degree,85.46
247,male,36,degree,56.5
248,female,38,degree,47.72
249,female,84,degree,88.6
250,female,62,degree,58.82
251,female,51,degree,69.52
252,male,51,no_degree,28.68
253,female,22,degree,71.15
254,male,27,degree,60.89
255,female,76,degree,74.28
256,male,25,degree,64.54
257,female,28,degree,66.88
258,male,75,no_degree,43.76
259,male,33,degree,51.13
260,female,34,degree,60.88
261,female,23,no_degree,16.5
262,male,24,degree,53.2
263,male,24,no_degree,27.88
264,male,57,no_degree,45.34
265,female,76,no_degree,39.6
266,female,63,degree,60.14
267,male,20,degree,56.89
268,female,59,no_degree,62.74
269,male,28,degree,65.62
270,male,21,degree,36.53
271,male,30,no_degree,7.3
272,male,22,degree,55.54
273,female,36,degree,50.31
274,female,60,degree,83.61
275,female,46,degree,93.47
276,male,39,degree,53.39
277,female,71,no_degree,50.83
278,female,67,degree,63.85
279,female,67,degree,62.13
280,female,59,degree,55.17
281,female,36,degree,63.14
282,male,73,no_degree,34.28
283,male,83,degree,79.62
284,female,34,no_degree,49.55
285,female,73,no_degree,42.71
286,male,46,no_degree,34.72
287,male,26,no_degree,22.78
288,male,20,no_degree,20.46
289,female,59,no_degree,67.24
290,female,36,no_degree,14.64
291,male,73,degree,74.88
292,male,38,degree,52.71
293,male,38,no_degree,37.25
294,male,62,degree,85.56
295,male,84,degree,57.43
296,female,59,no_degree,51.16
297,male,73,degree,71.45
298,male,44,no_degree,13.27
299,female,63,degree,54.66
300,male,77,degree,49.65
301,female,39,degree,52.32
302,female,21,degree,70.56
303,male,60,degree,71.44
304,female,61,no_degree,61.29
305,male,57,degree,69.55
306,male,78,no_degree,45.63
307,female,37,degree,39.85
308,female,44,degree,56.89
309,female,66,degree,55.12
310,female,64,no_degree,47.24
311,male,65,no_degree,50.4
312,female,27,degree,40.32
313,male,44,no_degree,30.44
314,female,35,no_degree,23.67
315,female,66,degree,90.62
316,male,47,no_degree,21.72
317,female,52,no_degree,62.61
318,male,51,degree,59.8
319,male,38,no_degree,43.29
320,male,26,degree,61.61
321,male,29,no_degree,35.4
322,female,55,degree,76.23
323,female,25,degree,76.82
324,female,18,degree,64.82
325,male,31,no_degree,40.55
326,male,30,degree,46.4
327,male,57,no_degree,33.12
328,male,63,no_degree,24.2
329,male,72,degree,68.59
330,female,47,no_degree,39.72
331,male,54,no_degree,58.27
332,female,69,no_degree,59.71
333,female,65,no_degree,54.46
334,male,69,no_degree,25.72
335,male,33,no_degree,14.55
336,female,41,no_degree,44.4
337,female,67,no_degree,56.76
338,male,46,no_degree,51.5
339,male,47,no_degree,52.11
340,female,78,no_degree,52.4
341,male,24,degree,57.22
342,male,43,no_degree,16.25
343,female,64,degree,67.16
344,female,66,degree,61.25
345,female,28,no_degree,25.11
346,male,26,degree,45.4
347,male,66,no_degree,19.66
348,female,66,degree,92.45
349,female,62,no_degree,48.69
350,female,84,degree,69.24
351,female,52,degree,62.28
352,male,44,no_degree,17.64
353,female,31,no_degree,20.76
354,male,78,degree,74.81
355,male,34,no_degree,21.59
356,female,82,no_degree,41.69
357,female,62,no_degree,53.14
358,male,18,no_degree,33.39
359,male,48,no_degree,49.71
360,female,47,no_degree,45.57
361,male,37,degree,43.49
362,female,25,degree,60.15
363,male,38,no_degree,29.35
364,male,81,degree,55.61
365,female,61,degree,73.34
366,male,37,no_degree,41.38
367,male,22,degree,62.88
368,male,43,degree,33.18
369,female,49,no_degree,66.39
370,female,84,no_degree,67.47
371,male,81,degree,55.58
372,male,74,no_degree,47.51
373,male,26,degree,45.25
374,female,68,no_degree,61.37
375,male,23,degree,56.37
376,female,70,no_degree,61.37
377,female,35,no_degree,32.59
378,female,28,no_degree,13.37
379,male,64,no_degree,24.13
380,female,21,no_degree,22.7
381,male,32,no_degree,22.39
382,male,67,no_degree,33.86
383,male,29,degree,40.51
384,male,26,no_degree,32.51
385,male,21,degree,58.88
386,female,36,degree,46.66
387,female,22,no_degree,29.6
388,female,62,no_degree,50.89
389,female,25,no_degree,45.81
390,female,38,no_degree,14.44
391,male,35,no_degree,11.89
392,male,26,no_degree,41.24
393,female,34,no_degree,15.77
394,female,62,degree,88.38
395,female,47,no_degree,39.88
396,male,62,degree,62.55
397,female,45,no_degree,47.27
398,male,18,degree,51.5
399,male,22,degree,70.12
400,male,32,degree,48.36
401,male,75,degree,71.75
402,male,33,degree,68.7
403,male,40,no_degree,20.66
404,male,22,degree,31.45
405,female,58,no_degree,62.47
406,female,49,degree,69.87
407,female,67,no_degree,44.85
408,female,50,no_degree,61.73
409,male,33,no_degree,28.32
410,female,47,no_degree,51.14
411,female,28,no_degree,19.34
412,female,74,degree,76.78
413,male,33,degree,62.47
414,male,69,no_degree,49.18
415,female,85,no_degree,39.42
416,female,46,no_degree,36.34
417,male,21,degree,45.64
418,female,49,degree,90.32
419,female,85,no_degree,28.69
420,female,25,no_degree,23.59
421,male,45,no_degree,53.78
422,male,31,degree,36.79
423,female,28,degree,54.61
424,male,53,no_degree,41.61
425,male,27,degree,68.42
426,female,23,degree,71.19
427,male,49,no_degree,27.87
428,male,19,degree,53.56
429,male,56,no_degree,27.13
430,male,43,no_degree,26.71
431,male,74,degree,75.48
432,male,62,no_degree,44.85
433,male,82,no_degree,55.41
434,female,73,degree,69.76
435,female,83,degree,91.77
436,male,61,no_degree,46.49
437,male,85,degree,57.43
438,male,26,degree,43.87
439,female,50,degree,66.34
440,female,64,no_degree,27.13
441,female,39,no_degree,28.61
442,male,64,no_degree,24.85
443,male,32,degree,42.12
444,male,63,degree,69.36
445,male,41,degree,62.3
446,male,47,degree,48.66
447,female,35,degree,65.5
448,male,42,degree,52.28
449,male,53,no_degree,49.88
450,male,52,degree,74.31
451,female,83,no_degree,62.62
452,male,71,degree,83.64
453,female,32,degree,50.72
454,male,30,no_degree,21.46
455,female,63,degree,53.16
456,female,35,degree,65.6
457,male,21,no_degree,45.28
458,female,68,degree,56.37
459,male,21,degree,69.62
460,female,56,no_degree,52.8
461,female,75,degree,88.27
462,female,39,degree,75.71
463,male,52,no_degree,32.62
464,female,24,degree,39.47
465,female,36,degree,46.53
466,female,59,degree,74.85
467,female,29,no_degree,26.43
468,male,60,no_degree,49.79
469,female,28,no_degree,41.6
470,male,79,no_degree,52.2
471,female,36,no_degree,45.51
472,female,27,degree,48.15
473,male,32,degree,64.45
474,male,63,no_degree,44.86
475,male,77,no_degree,33.75
476,female,67,no_degree,48.76
477,female,49,degree,83.25
478,male,73,degree,79.14
479,female,23,no_degree,15.57
480,female,61,no_degree,58.72
481,male,18,degree,61.55
482,female,23,no_degree,46.32
483,male,54,no_degree,32.14
484,male,40,no_degree,25.85
485,male,73,degree,77.65
486,male,48,no_degree,43.48
487,female,45,no_degree,42.79
488,male,76,degree,83.54
489,female,59,degree,62.43
490,female,32,no_degree,43.37
491,female,63,degree,58.8
492,male,44,no_degree,29.45
493,female,63,no_degree,47.13
494,female,42,degree,77.31
495,male,28,no_degree,37.47
496,male,71,no_degree,43.17
497,female,25,no_degree,23.45
498,male,57,no_degree,49.58
499,female,29,degree,79.22
500,female,83,no_degree,65.23
501,female,20,degree,45.5
502,female,68,degree,89.89
503,female,53,no_degree,37.34
504,female,35,degree,53.44
505,male,56,degree,84.45
506,female,28,degree,65.34
507,female,20,no_degree,47.72
508,female,52,degree,92.46
509,female,18,degree,52.84
510,female,71,degree,62.73
511,female,82,no_degree,41.33
512,male,58,no_degree,33.46
513,female,30,no_degree,44.45
514,male,54,degree,63.81
515,male,26,degree,55.25
516,female,84,degree,82.29
517,male,51,degree,56.19
518,male,74,no_degree,43.76
519,female,62,no_degree,51.81
520,female,37,degree,58.89
521,male,84,no_degree,32.7
522,female,68,degree,59.79
523,male,33,no_degree,15.15
524,female,47,degree,59.87
525,male,70,degree,80.38
526,female,45,no_degree,32.35
527,female,83,degree,91.35
528,male,68,no_degree,49.88
529,female,62,no_degree,40.15
530,female,74,degree,86.38
531,female,36,degree,68.71
532,female,53,no_degree,52.53
533,male,29,degree,62.58
534,female,47,degree,79.41
535,female,80,no_degree,36.77
536,male,36,degree,63.52
537,male,27,no_degree,17.36
538,male,84,no_degree,43.61
539,female,36,no_degree,17.47
540,female,85,degree,91.73
541,male,37,degree,67.65
542,male,45,degree,55.28
543,male,72,degree,47.49
544,male,28,no_degree,11.23
545,male,49,degree,46.86
546,female,77,no_degree,64.43
547,male,38,degree,71.26
548,female,81,degree,53.39
549,female,36,degree,76.33
550,female,31,no_degree,19.45
551,male,51,no_degree,21.2
552,female,75,degree,75.53
553,male,70,no_degree,20.48
554,female,45,degree,90.29
555,female,84,degree,81.51
556,female,50,no_degree,64.77
557,female,60,no_degree,39.49
558,female,74,no_degree,42.44
559,male,28,no_degree,14.68
560,female,67,no_degree,30.47
561,male,77,degree,55.11
562,male,31,no_degree,21.36
563,male,78,no_degree,51.62
564,female,81,no_degree,38.12
565,female,61,no_degree,33.14
566,male,57,no_degree,58.35
567,male,70,degree,52.42
568,male,78,no_degree,30.56
569,male,73,no_degree,42.85
570,female,29,no_degree,21.23
571,female,85,no_degree,57.41
572,male,30,no_degree,8.48
573,female,56,no_degree,60.26
574,male,18,degree,31.22
575,male,61,no_degree,31.42
576,male,77,no_degree,53.32
577,male,69,degree,51.11
578,female,60,degree,72.8
579,female,82,no_degree,32.24
580,male,25,degree,38.32
581,male,39,degree,60.44
582,female,74,degree,88.59
583,female,33,degree,58.21
584,male,44,no_degree,29.4
585,male,82,no_degree,30.65
586,female,71,degree,71.55
587,male,78,no_degree,35.55
588,male,38,degree,45.7
589,male,20,no_degree,35.47
590,female,20,degree,68.77
591,female,43,no_degree,51.53
592,female,22,no_degree,39.7
593,male,65,degree,57.83
594,female,26,no_degree,21.22
595,male,53,degree,50.65
596,female,79,no_degree,27.36
597,male,71,no_degree,51.47
598,female,22,degree,61.59
599,male,66,degree,63.73
600,male,18,no_degree,45.47
');
INSERT INTO public.assistant_study_fielding VALUES (3, 3, 'hboaux4c', 'paid', 'guess', false, 40, 16, true, '1- 0+ 2- 2+', true, '{"prolific":{"places":40,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}', 'id,gender,age,education,score
1,male,71,degree,61.76
2,male,69,no_degree,49.56
3,female,82,degree,71.28
4,female,50,degree,72.23
5,female,60,no_degree,62.23
6,male,73,no_degree,58.37
7,male,74,no_degree,22.81
8,female,29,no_degree,53.11
9,male,60,degree,65.19
10,female,46,degree,62.8
11,male,29,degree,51.76
12,male,31,no_degree,40.48
13,female,60,degree,91.81
14,male,74,degree,83.6
15,male,48,no_degree,30.35
16,female,22,no_degree,43.19
17,female,34,degree,41.21
18,male,85,no_degree,52.41
19,female,71,no_degree,55.74
20,male,28,no_degree,44.25
21,male,60,degree,60.13
22,male,32,degree,54.32
23,male,72,degree,51.29
24,female,23,degree,40.26
25,female,33,no_degree,18.58
26,female,22,degree,51.34
27,female,79,degree,56.13
28,male,30,no_degree,9.39
29,female,56,no_degree,54.34
30,female,82,no_degree,29.87
31,female,68,degree,69.56
32,male,39,degree,34.31
33,female,61,no_degree,34.87
34,male,40,degree,61.63
35,male,63,no_degree,35.3
36,female,76,degree,74.16
37,male,35,degree,61.56
38,male,63,degree,64.6
39,male,28,degree,69.35
40,male,38,degree,45.68
41,male,71,degree,70.83
42,male,23,degree,59.19
43,male,38,no_degree,38.73
44,female,22,no_degree,33.5
45,male,24,no_degree,17.81
46,female,34,degree,64.64
47,male,18,degree,31.11
48,female,42,degree,77.36
49,male,53,degree,51.71
50,male,28,degree,48.68
51,female,50,degree,86.55
52,female,37,no_degree,14.16
53,female,44,no_degree,48.51
54,male,23,no_degree,34.66
55,male,40,degree,55.86
56,male,19,degree,40.45
57,male,61,no_degree,24.54
58,female,23,no_degree,23.3
59,male,64,no_degree,54.27
60,male,32,no_degree,20.17
61,male,40,degree,50.62
62,male,56,no_degree,25.23
63,male,78,no_degree,40.26
64,male,32,no_degree,32.15
65,male,60,degree,55.83
66,male,29,degree,36.36
67,female,25,no_degree,13.23
68,male,84,no_degree,47.73
69,female,72,degree,76.39
70,male,39,no_degree,17.56
71,female,26,degree,72.68
72,female,33,no_degree,38.43
73,female,23,degree,78.29
74,female,43,no_degree,37.57
75,female,31,no_degree,22.83
76,male,72,no_degree,39.74
77,male,43,degree,31.54
78,male,59,degree,78.29
79,male,37,no_degree,42.48
80,male,26,degree,64.16
81,female,46,degree,55.49
82,female,75,no_degree,37.3
83,male,65,no_degree,52.75
84,female,29,degree,66.37
85,male,71,no_degree,43.88
86,female,20,degree,50.49
87,male,60,degree,76.44
88,male,70,no_degree,43.18
89,female,34,degree,57.53
90,female,22,no_degree,39.29
91,male,28,degree,53.63
92,female,77,no_degree,56.17
93,female,78,degree,54.15
94,female,59,degree,88.55
95,female,67,no_degree,34.18
96,male,61,degree,84.48
97,female,67,no_degree,34.77
98,female,22,no_degree,41.58
99,female,76,no_degree,67.2
100,female,23,no_degree,29.14
101,female,47,degree,93.75
102,male,82,no_degree,26.29
103,male,72,degree,51.64
104,female,30,no_degree,22.14
105,male,73,no_degree,20.74
106,male,50,degree,67.2
107,female,63,degree,75.55
108,female,19,degree,62.2
109,female,44,degree,52.26
110,female,55,no_degree,28.88
111,female,36,degree,68.25
112,male,62,no_degree,27.14
113,female,64,no_degree,57.48
114,male,59,degree,82.21
115,female,57,degree,77.29
116,female,46,no_degree,59.42
117,female,41,no_degree,36.64
118,female,34,degree,64.2
119,female,34,no_degree,32.81
120,male,36,no_degree,24.56
121,female,49,no_degree,67.58
122,female,66,no_degree,27.64
123,male,74,degree,68.48
124,male,29,degree,37.46
125,female,37,no_degree,38.34
126,male,73,degree,60.69
127,male,84,degree,67.7
128,female,79,degree,71.11
129,male,77,degree,58.49
130,female,56,degree,80.71
131,female,81,degree,87.62
132,male,20,degree,48.16
133,female,50,no_degree,60.85
134,male,74,degree,61.56
135,male,43,degree,33.2
136,male,57,no_degree,26.78
137,female,38,degree,65.48
138,male,84,degree,81.77
139,female,31,no_degree,53.8
140,male,53,no_degree,47.58
141,female,38,degree,46.59
142,male,77,degree,80.49
143,male,78,no_degree,32.72
144,male,82,no_degree,50.18
145,male,56,degree,76.17
146,female,21,no_degree,43.61
147,female,85,degree,58.61
148,female,64,degree,60.11
149,male,55,degree,54.84
150,male,42,degree,58.69
151,male,67,degree,66.64
152,male,36,no_degree,14.78
153,male,34,degree,42.67
154,male,67,no_degree,50.6
155,female,43,no_degree,26.86
156,female,67,degree,67.21
157,female,64,degree,93.33
158,female,56,degree,85.47
159,male,70,no_degree,22.77
160,male,76,no_degree,35.71
161,female,61,no_degree,29.16
162,female,38,no_degree,13.48
163,female,35,degree,66.39
164,male,46,no_degree,31.54
165,female,28,no_degree,33.79
166,male,59,no_degree,20.77
167,female,42,no_degree,18.37
168,male,42,degree,47.49
169,male,84,no_degree,35.72
170,male,48,degree,64.81
171,female,19,no_degree,44.67
172,female,70,no_degree,56.67
173,female,28,degree,54.23
174,female,70,degree,81.89
175,female,72,no_degree,29.34
176,female,80,degree,61.46
177,male,58,no_degree,25.82
178,male,43,no_degree,33.76
179,male,51,no_degree,33.13
180,female,30,degree,65.42
181,female,54,degree,87.76
182,male,24,degree,55.45
183,female,63,degree,87.47
184,female,48,degree,86.5
185,male,47,no_degree,59.72
186,male,39,degree,31.81
187,male,64,degree,53.61
188,female,40,degree,47.37
189,male,45,degree,53.4
190,male,63,degree,85.74
191,female,21,no_degree,44.69
192,male,19,degree,66.31
193,male,79,no_degree,24.44
194,female,69,degree,73.48
195,male,25,degree,33.51
196,female,61,no_degree,41.44
197,male,38,no_degree,6.56
198,female,37,no_degree,14.73
199,female,21,degree,41.12
200,female,59,degree,56.55
201,male,35,degree,59.66
202,female,63,no_degree,38.53
203,male,66,degree,71.44
204,male,23,degree,57.6
205,female,18,degree,78.76
206,female,28,no_degree,28.33
207,female,20,degree,74.32
208,female,72,degree,92.69
209,female,23,no_degree,34.59
210,female,22,no_degree,18.56
211,male,37,no_degree,20.75
212,male,38,no_degree,26.45
213,male,68,degree,64.78
214,male,78,degree,79.84
215,male,22,no_degree,30.26
216,male,62,no_degree,22.13
217,male,22,no_degree,42.48
218,female,85,no_degree,51.43
219,female,32,no_degree,28.86
220,male,38,degree,52.12
221,female,37,no_degree,36.48
222,male,59,no_degree,44.87
223,male,39,degree,40.83
224,female,74,degree,74.12
225,male,50,degree,49.81
226,male,53,degree,78.32
227,female,38,degree,71.8
228,male,73,no_degree,38.47
229,female,72,no_degree,43.79
230,male,61,degree,72.29
231,female,83,degree,89.6
232,male,77,degree,80.63
233,female,20,no_degree,46.31
234,female,63,no_degree,28.42
235,female,53,degree,79.2
236,male,48,no_degree,51.23
237,female,39,no_degree,17.65
238,male,52,no_degree,46.56
239,male,29,no_degree,6.74
240,female,50,degree,78.6
241,male,67,degree,82.7
242,male,34,no_degree,25.14
243,male,78,degree,47.21
244,male,64,degree,49.35
245,female,78,degree,73.14
246,male,68,degree,85.46
247,male,36,degree,56.5
248,female,38,degree,47.72
249,female,84,degree,88.6
250,female,62,degree,58.82
251,female,51,degree,69.52
252,male,51,no_degree,28.68
253,female,22,degree,71.15
254,male,27,degree,60.89
255,female,76,degree,74.28
256,male,25,degree,64.54
257,female,28,degree,66.88
258,male,75,no_degree,43.76
259,male,33,degree,51.13
260,female,34,degree,60.88
261,female,23,no_degree,16.5
262,male,24,degree,53.2
263,male,24,no_degree,27.88
264,male,57,no_degree,45.34
265,female,76,no_degree,39.6
266,female,63,degree,60.14
267,male,20,degree,56.89
268,female,59,no_degree,62.74
269,male,28,degree,65.62
270,male,21,degree,36.53
271,male,30,no_degree,7.3
272,male,22,degree,55.54
273,female,36,degree,50.31
274,female,60,degree,83.61
275,female,46,degree,93.47
276,male,39,degree,53.39
277,female,71,no_degree,50.83
278,female,67,degree,63.85
279,female,67,degree,62.13
280,female,59,degree,55.17
281,female,36,degree,63.14
282,male,73,no_degree,34.28
283,male,83,degree,79.62
284,female,34,no_degree,49.55
285,female,73,no_degree,42.71
286,male,46,no_degree,34.72
287,male,26,no_degree,22.78
288,male,20,no_degree,20.46
289,female,59,no_degree,67.24
290,female,36,no_degree,14.64
291,male,73,degree,74.88
292,male,38,degree,52.71
293,male,38,no_degree,37.25
294,male,62,degree,85.56
295,male,84,degree,57.43
296,female,59,no_degree,51.16
297,male,73,degree,71.45
298,male,44,no_degree,13.27
299,female,63,degree,54.66
300,male,77,degree,49.65
301,female,39,degree,52.32
302,female,21,degree,70.56
303,male,60,degree,71.44
304,female,61,no_degree,61.29
305,male,57,degree,69.55
306,male,78,no_degree,45.63
307,female,37,degree,39.85
308,female,44,degree,56.89
309,female,66,degree,55.12
310,female,64,no_degree,47.24
311,male,65,no_degree,50.4
312,female,27,degree,40.32
313,male,44,no_degree,30.44
314,female,35,no_degree,23.67
315,female,66,degree,90.62
316,male,47,no_degree,21.72
317,female,52,no_degree,62.61
318,male,51,degree,59.8
319,male,38,no_degree,43.29
320,male,26,degree,61.61
321,male,29,no_degree,35.4
322,female,55,degree,76.23
323,female,25,degree,76.82
324,female,18,degree,64.82
325,male,31,no_degree,40.55
326,male,30,degree,46.4
327,male,57,no_degree,33.12
328,male,63,no_degree,24.2
329,male,72,degree,68.59
330,female,47,no_degree,39.72
331,male,54,no_degree,58.27
332,female,69,no_degree,59.71
333,female,65,no_degree,54.46
334,male,69,no_degree,25.72
335,male,33,no_degree,14.55
336,female,41,no_degree,44.4
337,female,67,no_degree,56.76
338,male,46,no_degree,51.5
339,male,47,no_degree,52.11
340,female,78,no_degree,52.4
341,male,24,degree,57.22
342,male,43,no_degree,16.25
343,female,64,degree,67.16
344,female,66,degree,61.25
345,female,28,no_degree,25.11
346,male,26,degree,45.4
347,male,66,no_degree,19.66
348,female,66,degree,92.45
349,female,62,no_degree,48.69
350,female,84,degree,69.24
351,female,52,degree,62.28
352,male,44,no_degree,17.64
353,female,31,no_degree,20.76
354,male,78,degree,74.81
355,male,34,no_degree,21.59
356,female,82,no_degree,41.69
357,female,62,no_degree,53.14
358,male,18,no_degree,33.39
359,male,48,no_degree,49.71
360,female,47,no_degree,45.57
361,male,37,degree,43.49
362,female,25,degree,60.15
363,male,38,no_degree,29.35
364,male,81,degree,55.61
365,female,61,degree,73.34
366,male,37,no_degree,41.38
367,male,22,degree,62.88
368,male,43,degree,33.18
369,female,49,no_degree,66.39
370,female,84,no_degree,67.47
371,male,81,degree,55.58
372,male,74,no_degree,47.51
373,male,26,degree,45.25
374,female,68,no_degree,61.37
375,male,23,degree,56.37
376,female,70,no_degree,61.37
377,female,35,no_degree,32.59
378,female,28,no_degree,13.37
379,male,64,no_degree,24.13
380,female,21,no_degree,22.7
381,male,32,no_degree,22.39
382,male,67,no_degree,33.86
383,male,29,degree,40.51
384,male,26,no_degree,32.51
385,male,21,degree,58.88
386,female,36,degree,46.66
387,female,22,no_degree,29.6
388,female,62,no_degree,50.89
389,female,25,no_degree,45.81
390,female,38,no_degree,14.44
391,male,35,no_degree,11.89
392,male,26,no_degree,41.24
393,female,34,no_degree,15.77
394,female,62,degree,88.38
395,female,47,no_degree,39.88
396,male,62,degree,62.55
397,female,45,no_degree,47.27
398,male,18,degree,51.5
399,male,22,degree,70.12
400,male,32,degree,48.36
401,male,75,degree,71.75
402,male,33,degree,68.7
403,male,40,no_degree,20.66
404,male,22,degree,31.45
405,female,58,no_degree,62.47
406,female,49,degree,69.87
407,female,67,no_degree,44.85
408,female,50,no_degree,61.73
409,male,33,no_degree,28.32
410,female,47,no_degree,51.14
411,female,28,no_degree,19.34
412,female,74,degree,76.78
413,male,33,degree,62.47
414,male,69,no_degree,49.18
415,female,85,no_degree,39.42
416,female,46,no_degree,36.34
417,male,21,degree,45.64
418,female,49,degree,90.32
419,female,85,no_degree,28.69
420,female,25,no_degree,23.59
421,male,45,no_degree,53.78
422,male,31,degree,36.79
423,female,28,degree,54.61
424,male,53,no_degree,41.61
425,male,27,degree,68.42
426,female,23,degree,71.19
427,male,49,no_degree,27.87
428,male,19,degree,53.56
429,male,56,no_degree,27.13
430,male,43,no_degree,26.71
431,male,74,degree,75.48
432,male,62,no_degree,44.85
433,male,82,no_degree,55.41
434,female,73,degree,69.76
435,female,83,degree,91.77
436,male,61,no_degree,46.49
437,male,85,degree,57.43
438,male,26,degree,43.87
439,female,50,degree,66.34
440,female,64,no_degree,27.13
441,female,39,no_degree,28.61
442,male,64,no_degree,24.85
443,male,32,degree,42.12
444,male,63,degree,69.36
445,male,41,degree,62.3
446,male,47,degree,48.66
447,female,35,degree,65.5
448,male,42,degree,52.28
449,male,53,no_degree,49.88
450,male,52,degree,74.31
451,female,83,no_degree,62.62
452,male,71,degree,83.64
453,female,32,degree,50.72
454,male,30,no_degree,21.46
455,female,63,degree,53.16
456,female,35,degree,65.6
457,male,21,no_degree,45.28
458,female,68,degree,56.37
459,male,21,degree,69.62
460,female,56,no_degree,52.8
461,female,75,degree,88.27
462,female,39,degree,75.71
463,male,52,no_degree,32.62
464,female,24,degree,39.47
465,female,36,degree,46.53
466,female,59,degree,74.85
467,female,29,no_degree,26.43
468,male,60,no_degree,49.79
469,female,28,no_degree,41.6
470,male,79,no_degree,52.2
471,female,36,no_degree,45.51
472,female,27,degree,48.15
473,male,32,degree,64.45
474,male,63,no_degree,44.86
475,male,77,no_degree,33.75
476,female,67,no_degree,48.76
477,female,49,degree,83.25
478,male,73,degree,79.14
479,female,23,no_degree,15.57
480,female,61,no_degree,58.72
481,male,18,degree,61.55
482,female,23,no_degree,46.32
483,male,54,no_degree,32.14
484,male,40,no_degree,25.85
485,male,73,degree,77.65
486,male,48,no_degree,43.48
487,female,45,no_degree,42.79
488,male,76,degree,83.54
489,female,59,degree,62.43
490,female,32,no_degree,43.37
491,female,63,degree,58.8
492,male,44,no_degree,29.45
493,female,63,no_degree,47.13
494,female,42,degree,77.31
495,male,28,no_degree,37.47
496,male,71,no_degree,43.17
497,female,25,no_degree,23.45
498,male,57,no_degree,49.58
499,female,29,degree,79.22
500,female,83,no_degree,65.23
501,female,20,degree,45.5
502,female,68,degree,89.89
503,female,53,no_degree,37.34
504,female,35,degree,53.44
505,male,56,degree,84.45
506,female,28,degree,65.34
507,female,20,no_degree,47.72
508,female,52,degree,92.46
509,female,18,degree,52.84
510,female,71,degree,62.73
511,female,82,no_degree,41.33
512,male,58,no_degree,33.46
513,female,30,no_degree,44.45
514,male,54,degree,63.81
515,male,26,degree,55.25
516,female,84,degree,82.29
517,male,51,degree,56.19
518,male,74,no_degree,43.76
519,female,62,no_degree,51.81
520,female,37,degree,58.89
521,male,84,no_degree,32.7
522,female,68,degree,59.79
523,male,33,no_degree,15.15
524,female,47,degree,59.87
525,male,70,degree,80.38
526,female,45,no_degree,32.35
527,female,83,degree,91.35
528,male,68,no_degree,49.88
529,female,62,no_degree,40.15
530,female,74,degree,86.38
531,female,36,degree,68.71
532,female,53,no_degree,52.53
533,male,29,degree,62.58
534,female,47,degree,79.41
535,female,80,no_degree,36.77
536,male,36,degree,63.52
537,male,27,no_degree,17.36
538,male,84,no_degree,43.61
539,female,36,no_degree,17.47
540,female,85,degree,91.73
541,male,37,degree,67.65
542,male,45,degree,55.28
543,male,72,degree,47.49
544,male,28,no_degree,11.23
545,male,49,degree,46.86
546,female,77,no_degree,64.43
547,male,38,degree,71.26
548,female,81,degree,53.39
549,female,36,degree,76.33
550,female,31,no_degree,19.45
551,male,51,no_degree,21.2
552,female,75,degree,75.53
553,male,70,no_degree,20.48
554,female,45,degree,90.29
555,female,84,degree,81.51
556,female,50,no_degree,64.77
557,female,60,no_degree,39.49
558,female,74,no_degree,42.44
559,male,28,no_degree,14.68
560,female,67,no_degree,30.47
561,male,77,degree,55.11
562,male,31,no_degree,21.36
563,male,78,no_degree,51.62
564,female,81,no_degree,38.12
565,female,61,no_degree,33.14
566,male,57,no_degree,58.35
567,male,70,degree,52.42
568,male,78,no_degree,30.56
569,male,73,no_degree,42.85
570,female,29,no_degree,21.23
571,female,85,no_degree,57.41
572,male,30,no_degree,8.48
573,female,56,no_degree,60.26
574,male,18,degree,31.22
575,male,61,no_degree,31.42
576,male,77,no_degree,53.32
577,male,69,degree,51.11
578,female,60,degree,72.8
579,female,82,no_degree,32.24
580,male,25,degree,38.32
581,male,39,degree,60.44
582,female,74,degree,88.59
583,female,33,degree,58.21
584,male,44,no_degree,29.4
585,male,82,no_degree,30.65
586,female,71,degree,71.55
587,male,78,no_degree,35.55
588,male,38,degree,45.7
589,male,20,no_degree,35.47
590,female,20,degree,68.77
591,female,43,no_degree,51.53
592,female,22,no_degree,39.7
593,male,65,degree,57.83
594,female,26,no_degree,21.22
595,male,53,degree,50.65
596,female,79,no_degree,27.36
597,male,71,no_degree,51.47
598,female,22,degree,61.59
599,male,66,degree,63.73
600,male,18,no_degree,45.47
');
INSERT INTO public.assistant_study_format VALUES (7);
INSERT INTO public.assistant_study_group VALUES (1, 1, 1, 1, 1);
INSERT INTO public.assistant_study_group VALUES (2, 1, 1, 2, 2);
INSERT INTO public.assistant_study_group VALUES (3, 1, 1, 3, 3);
INSERT INTO public.assistant_study_guess VALUES (1, 3, 1, 449, 50, 37, 4000, NULL, NULL, 1798894851.111072, NULL);
INSERT INTO public.assistant_study_guess VALUES (2, 3, 2, 446, 50, 28, 4000, NULL, NULL, 1798894851.1183567, NULL);
INSERT INTO public.assistant_study_guess VALUES (3, 3, 3, 388, 50, 52, 4000, NULL, NULL, 1798894851.1225102, NULL);
INSERT INTO public.assistant_study_guess VALUES (4, 3, 4, 73, 50, 35, 4000, NULL, NULL, 1798894851.1264217, NULL);
INSERT INTO public.assistant_study_guess VALUES (5, 3, 5, 321, 50, 83, 4000, NULL, NULL, 1798894851.1344259, NULL);
INSERT INTO public.assistant_study_guess VALUES (6, 3, 6, 149, 50, 77, 4000, NULL, NULL, 1798894851.138342, NULL);
INSERT INTO public.assistant_study_guess VALUES (7, 3, 7, 36, 50, 80, 4000, NULL, NULL, 1798894851.1414247, NULL);
INSERT INTO public.assistant_study_guess VALUES (8, 4, 1, 360, 62, 68, 4000, NULL, NULL, 1798894851.1965282, NULL);
INSERT INTO public.assistant_study_guess VALUES (9, 4, 2, 449, 51, 46, 4000, NULL, NULL, 1798894851.201774, NULL);
INSERT INTO public.assistant_study_guess VALUES (10, 4, 3, 504, 45, 32, 4000, NULL, NULL, 1798894851.203878, NULL);
INSERT INTO public.assistant_study_guess VALUES (11, 4, 4, 149, 51, 82, 4000, NULL, NULL, 1798894851.2056954, NULL);
INSERT INTO public.assistant_study_guess VALUES (12, 4, 5, 321, 41, 23, 4000, NULL, NULL, 1798894851.211984, NULL);
INSERT INTO public.assistant_study_guess VALUES (13, 4, 6, 73, 45, 69, 4000, NULL, NULL, 1798894851.2226977, NULL);
INSERT INTO public.assistant_study_guess VALUES (14, 4, 7, 125, 45, 75, 4000, NULL, NULL, 1798894851.2256093, NULL);
INSERT INTO public.assistant_study_guess VALUES (15, 4, 8, 36, 62, 20, 4000, NULL, NULL, 1798894851.2353008, NULL);
INSERT INTO public.assistant_study_guess VALUES (16, 4, 9, 576, 51, 77, 4000, NULL, NULL, 1798894851.2415833, NULL);
INSERT INTO public.assistant_study_guess VALUES (17, 4, 10, 241, 51, 54, 4000, NULL, NULL, 1798894851.244416, NULL);
INSERT INTO public.assistant_study_guess VALUES (18, 4, 11, 446, 51, 49, 4000, NULL, NULL, 1798894851.253959, NULL);
INSERT INTO public.assistant_study_guess VALUES (19, 4, 12, 388, 62, 33, 4000, NULL, NULL, 1798894851.2567513, NULL);
INSERT INTO public.assistant_study_guess VALUES (20, 5, 1, 92, 48, 74, 4000, NULL, NULL, 1798894851.3469121, NULL);
INSERT INTO public.assistant_study_guess VALUES (21, 5, 2, 488, 66, 23, 4000, NULL, NULL, 1798894851.3512084, NULL);
INSERT INTO public.assistant_study_guess VALUES (22, 5, 3, 149, 66, 87, 4000, NULL, NULL, 1798894851.3559086, NULL);
INSERT INTO public.assistant_study_guess VALUES (23, 5, 4, 532, 48, 48, 4000, NULL, NULL, 1798894851.3633418, NULL);
INSERT INTO public.assistant_study_guess VALUES (24, 5, 5, 339, 39, 76, 4000, NULL, NULL, 1798894851.374559, NULL);
INSERT INTO public.assistant_study_guess VALUES (25, 5, 6, 125, 31, 83, 4000, NULL, NULL, 1798894851.3826354, NULL);
INSERT INTO public.assistant_study_guess VALUES (26, 5, 7, 279, 75, 90, 4000, NULL, NULL, 1798894851.389678, NULL);
INSERT INTO public.assistant_study_guess VALUES (27, 5, 8, 216, 39, 49, 4000, NULL, NULL, 1798894851.3948834, NULL);
INSERT INTO public.assistant_study_guess VALUES (28, 5, 9, 73, 60, 64, 4000, NULL, NULL, 1798894851.3974054, NULL);
INSERT INTO public.assistant_study_guess VALUES (29, 5, 10, 37, 52, 49, 4000, NULL, NULL, 1798894851.4040184, NULL);
INSERT INTO public.assistant_study_guess VALUES (30, 5, 11, 101, 75, 48, 4000, NULL, NULL, 1798894851.4068997, NULL);
INSERT INTO public.assistant_study_guess VALUES (31, 5, 12, 321, 26, 78, 4000, NULL, NULL, 1798894851.4102483, NULL);
INSERT INTO public.assistant_study_guess VALUES (32, 6, 1, 42, 47, 35, 4000, NULL, NULL, 1798894851.5070412, NULL);
INSERT INTO public.assistant_study_guess VALUES (33, 6, 2, 576, 47, 62, 4000, NULL, NULL, 1798894851.5138898, NULL);
INSERT INTO public.assistant_study_guess VALUES (34, 6, 3, 101, 54, 84, 4000, NULL, NULL, 1798894851.5186157, NULL);
INSERT INTO public.assistant_study_guess VALUES (35, 6, 4, 360, 54, 74, 4000, NULL, NULL, 1798894851.5245538, NULL);
INSERT INTO public.assistant_study_guess VALUES (36, 6, 5, 279, 54, 84, 4000, NULL, NULL, 1798894851.5414608, NULL);
INSERT INTO public.assistant_study_guess VALUES (37, 6, 6, 366, 47, 44, 4000, NULL, NULL, 1798894851.5466173, NULL);
INSERT INTO public.assistant_study_guess VALUES (38, 6, 7, 532, 54, 58, 4000, NULL, NULL, 1798894851.553493, NULL);
INSERT INTO public.assistant_study_guess VALUES (39, 6, 8, 570, 54, 56, 4000, NULL, NULL, 1798894851.5572774, NULL);
INSERT INTO public.assistant_study_guess VALUES (40, 6, 9, 504, 54, 83, 4000, NULL, NULL, 1798894851.5595481, NULL);
INSERT INTO public.assistant_study_guess VALUES (41, 6, 10, 149, 47, 84, 4000, NULL, NULL, 1798894851.5648654, NULL);
INSERT INTO public.assistant_study_guess VALUES (42, 6, 11, 488, 47, 70, 4000, NULL, NULL, 1798894851.5744333, NULL);
INSERT INTO public.assistant_study_guess VALUES (43, 6, 12, 216, 47, 24, 4000, NULL, NULL, 1798894851.5817661, NULL);
INSERT INTO public.assistant_study_guess VALUES (44, 7, 1, 73, 43, 31, 4000, NULL, NULL, 1798894851.6827044, NULL);
INSERT INTO public.assistant_study_guess VALUES (45, 7, 2, 241, 57, 76, 4000, NULL, NULL, 1798894851.6894796, NULL);
INSERT INTO public.assistant_study_guess VALUES (46, 7, 3, 366, 43, 85, 4000, NULL, NULL, 1798894851.6926582, NULL);
INSERT INTO public.assistant_study_guess VALUES (47, 7, 4, 360, 57, 33, 4000, NULL, NULL, 1798894851.7026372, NULL);
INSERT INTO public.assistant_study_guess VALUES (48, 7, 5, 488, 57, 40, 4000, NULL, NULL, 1798894851.7066264, NULL);
INSERT INTO public.assistant_study_guess VALUES (49, 7, 6, 449, 57, 86, 4000, NULL, NULL, 1798894851.710548, NULL);
INSERT INTO public.assistant_study_guess VALUES (50, 7, 7, 321, 43, 70, 4000, NULL, NULL, 1798894851.7185762, NULL);
INSERT INTO public.assistant_study_guess VALUES (51, 7, 8, 92, 57, 67, 4000, NULL, NULL, 1798894851.720925, NULL);
INSERT INTO public.assistant_study_guess VALUES (52, 7, 9, 149, 57, 82, 4000, NULL, NULL, 1798894851.7265794, NULL);
INSERT INTO public.assistant_study_guess VALUES (53, 7, 10, 101, 57, 23, 4000, NULL, NULL, 1798894851.7328584, NULL);
INSERT INTO public.assistant_study_guess VALUES (54, 7, 11, 504, 43, 80, 4000, NULL, NULL, 1798894851.7427747, NULL);
INSERT INTO public.assistant_study_guess VALUES (55, 7, 12, 388, 57, 25, 4000, NULL, NULL, 1798894851.7466302, NULL);
INSERT INTO public.assistant_study_guess VALUES (56, 8, 1, 366, 29, 21, 4000, NULL, NULL, 1798894851.8389096, NULL);
INSERT INTO public.assistant_study_guess VALUES (57, 8, 2, 360, 43, 45, 4000, NULL, NULL, 1798894851.846672, NULL);
INSERT INTO public.assistant_study_guess VALUES (58, 8, 3, 241, 71, 89, 4000, NULL, NULL, 1798894851.8543248, NULL);
INSERT INTO public.assistant_study_guess VALUES (59, 8, 4, 216, 43, 90, 4000, NULL, NULL, 1798894851.8614829, NULL);
INSERT INTO public.assistant_study_guess VALUES (60, 8, 5, 73, 55, 49, 4000, NULL, NULL, 1798894851.8665884, NULL);
INSERT INTO public.assistant_study_guess VALUES (61, 8, 6, 149, 71, 71, 4000, NULL, NULL, 1798894851.8705177, NULL);
INSERT INTO public.assistant_study_guess VALUES (62, 8, 7, 488, 71, 85, 4000, NULL, NULL, 1798894851.8734457, NULL);
INSERT INTO public.assistant_study_guess VALUES (63, 8, 8, 449, 43, 64, 4000, NULL, NULL, 1798894851.8827257, NULL);
INSERT INTO public.assistant_study_guess VALUES (64, 8, 9, 101, 71, 65, 4000, NULL, NULL, 1798894851.8866537, NULL);
INSERT INTO public.assistant_study_guess VALUES (65, 8, 10, 92, 43, 78, 4000, NULL, NULL, 1798894851.8938391, NULL);
INSERT INTO public.assistant_study_guess VALUES (66, 8, 11, 504, 55, 54, 4000, NULL, NULL, 1798894851.8985786, NULL);
INSERT INTO public.assistant_study_guess VALUES (67, 8, 12, 570, 29, 90, 4000, NULL, NULL, 1798894851.9024973, NULL);
INSERT INTO public.assistant_study_guess VALUES (68, 9, 1, 36, 57, 74, 4000, NULL, NULL, 1798894852.0187263, NULL);
INSERT INTO public.assistant_study_guess VALUES (69, 9, 2, 149, 57, 27, 4000, NULL, NULL, 1798894852.026647, NULL);
INSERT INTO public.assistant_study_guess VALUES (70, 9, 3, 279, 57, 81, 4000, NULL, NULL, 1798894852.030582, NULL);
INSERT INTO public.assistant_study_guess VALUES (71, 9, 4, 570, 43, 66, 4000, NULL, NULL, 1798894852.038893, NULL);
INSERT INTO public.assistant_study_guess VALUES (72, 9, 5, 504, 43, 90, 4000, NULL, NULL, 1798894852.041099, NULL);
INSERT INTO public.assistant_study_guess VALUES (73, 9, 6, 576, 57, 45, 4000, NULL, NULL, 1798894852.0506175, NULL);
INSERT INTO public.assistant_study_guess VALUES (74, 9, 7, 446, 57, 84, 4000, NULL, NULL, 1798894852.058629, NULL);
INSERT INTO public.assistant_study_guess VALUES (75, 9, 8, 388, 57, 72, 4000, NULL, NULL, 1798894852.0625875, NULL);
INSERT INTO public.assistant_study_guess VALUES (76, 9, 9, 449, 57, 82, 4000, NULL, NULL, 1798894852.069485, NULL);
INSERT INTO public.assistant_study_guess VALUES (77, 9, 10, 125, 43, 65, 4000, NULL, NULL, 1798894852.0742626, NULL);
INSERT INTO public.assistant_study_guess VALUES (78, 9, 11, 42, 43, 73, 4000, NULL, NULL, 1798894852.0852752, NULL);
INSERT INTO public.assistant_study_guess VALUES (79, 9, 12, 339, 57, 64, 4000, NULL, NULL, 1798894852.0934987, NULL);
INSERT INTO public.assistant_study_guess VALUES (80, 59, 1, 37, 50, 49, 4000, NULL, NULL, 1798894854.5687494, NULL);
INSERT INTO public.assistant_study_guess VALUES (81, 59, 2, 360, 50, 42, 4000, NULL, NULL, 1798894854.570734, NULL);
INSERT INTO public.assistant_study_guess VALUES (82, 59, 3, 532, 50, 90, 4000, NULL, NULL, 1798894854.5725772, NULL);
INSERT INTO public.assistant_study_guess VALUES (83, 59, 4, 149, 50, 43, 4000, NULL, NULL, 1798894854.5743675, NULL);
INSERT INTO public.assistant_study_guess VALUES (84, 59, 5, 570, 50, 31, 4000, NULL, NULL, 1798894854.5760157, NULL);
INSERT INTO public.assistant_study_guess VALUES (85, 59, 6, 36, 50, 90, 4000, NULL, NULL, 1798894854.5777547, NULL);
INSERT INTO public.assistant_study_guess VALUES (86, 59, 7, 92, 50, 52, 4000, NULL, NULL, 1798894854.5830967, NULL);
INSERT INTO public.assistant_study_guess VALUES (87, 59, 8, 446, 50, 24, 4000, NULL, NULL, 1798894854.5867476, NULL);
INSERT INTO public.assistant_study_guess VALUES (88, 59, 9, 42, 50, 29, 4000, NULL, NULL, 1798894854.589082, NULL);
INSERT INTO public.assistant_study_guess VALUES (89, 59, 10, 216, 50, 30, 4000, NULL, NULL, 1798894854.5911746, NULL);
INSERT INTO public.assistant_study_guess VALUES (90, 59, 11, 241, 50, 22, 4000, NULL, NULL, 1798894854.5930078, NULL);
INSERT INTO public.assistant_study_guess VALUES (91, 59, 12, 125, 50, 77, 4000, NULL, NULL, 1798894854.594876, NULL);
INSERT INTO public.assistant_study_guess VALUES (92, 60, 1, 322, 57, 28, 4000, NULL, NULL, 1798894854.6397383, NULL);
INSERT INTO public.assistant_study_guess VALUES (93, 60, 2, 388, 57, 41, 4000, NULL, NULL, 1798894854.6418583, NULL);
INSERT INTO public.assistant_study_guess VALUES (94, 60, 3, 125, 43, 40, 4000, NULL, NULL, 1798894854.6437988, NULL);
INSERT INTO public.assistant_study_guess VALUES (95, 60, 4, 42, 43, 52, 4000, NULL, NULL, 1798894854.6458085, NULL);
INSERT INTO public.assistant_study_guess VALUES (96, 60, 5, 339, 57, 87, 4000, NULL, NULL, 1798894854.647688, NULL);
INSERT INTO public.assistant_study_guess VALUES (97, 60, 6, 92, 57, 41, 4000, NULL, NULL, 1798894854.6498156, NULL);
INSERT INTO public.assistant_study_guess VALUES (98, 60, 7, 504, 43, 54, 4000, NULL, NULL, 1798894854.6516097, NULL);
INSERT INTO public.assistant_study_guess VALUES (99, 60, 8, 321, 43, 57, 4000, NULL, NULL, 1798894854.6535134, NULL);
INSERT INTO public.assistant_study_guess VALUES (100, 60, 9, 488, 57, 78, 4000, NULL, NULL, 1798894854.6553776, NULL);
INSERT INTO public.assistant_study_guess VALUES (101, 60, 10, 241, 57, 61, 4000, NULL, NULL, 1798894854.6570933, NULL);
INSERT INTO public.assistant_study_guess VALUES (102, 60, 11, 101, 57, 83, 4000, NULL, NULL, 1798894854.6590922, NULL);
INSERT INTO public.assistant_study_guess VALUES (103, 60, 12, 449, 57, 80, 4000, NULL, NULL, 1798894854.6608334, NULL);
INSERT INTO public.assistant_study_guess VALUES (104, 61, 1, 446, 71, 52, 4000, NULL, NULL, 1798894856.2465374, NULL);
INSERT INTO public.assistant_study_guess VALUES (105, 61, 2, 449, 43, 85, 4000, NULL, NULL, 1798894856.2484808, NULL);
INSERT INTO public.assistant_study_guess VALUES (106, 61, 3, 36, 71, 46, 4000, NULL, NULL, 1798894856.2504506, NULL);
INSERT INTO public.assistant_study_guess VALUES (107, 61, 4, 360, 43, 75, 4000, NULL, NULL, 1798894856.2523422, NULL);
INSERT INTO public.assistant_study_guess VALUES (108, 61, 5, 388, 43, 22, 4000, NULL, NULL, 1798894856.2542176, NULL);
INSERT INTO public.assistant_study_guess VALUES (109, 61, 6, 504, 55, 48, 4000, NULL, NULL, 1798894856.256309, NULL);
INSERT INTO public.assistant_study_guess VALUES (110, 61, 7, 322, 71, 22, 4000, NULL, NULL, 1798894856.258149, NULL);
INSERT INTO public.assistant_study_guess VALUES (111, 61, 8, 42, 55, 70, 4000, NULL, NULL, 1798894856.260027, NULL);
INSERT INTO public.assistant_study_guess VALUES (112, 61, 9, 241, 71, 38, 4000, NULL, NULL, 1798894856.2618673, NULL);
INSERT INTO public.assistant_study_guess VALUES (113, 61, 10, 366, 29, 24, 4000, NULL, NULL, 1798894856.2637773, NULL);
INSERT INTO public.assistant_study_guess VALUES (114, 61, 11, 321, 29, 40, 4000, NULL, NULL, 1798894856.2656934, NULL);
INSERT INTO public.assistant_study_guess VALUES (115, 61, 12, 92, 43, 77, 4000, NULL, NULL, 1798894856.2674556, NULL);
INSERT INTO public.assistant_study_guess VALUES (116, 62, 1, 37, 52, 48, 4000, NULL, NULL, 1798894856.3020754, NULL);
INSERT INTO public.assistant_study_guess VALUES (117, 62, 2, 92, 48, 87, 4000, NULL, NULL, 1798894856.3040085, NULL);
INSERT INTO public.assistant_study_guess VALUES (118, 62, 3, 73, 60, 23, 4000, NULL, NULL, 1798894856.3062096, NULL);
INSERT INTO public.assistant_study_guess VALUES (119, 62, 4, 366, 26, 70, 4000, NULL, NULL, 1798894856.309373, NULL);
INSERT INTO public.assistant_study_guess VALUES (120, 62, 5, 449, 39, 61, 4000, NULL, NULL, 1798894856.3128483, NULL);
INSERT INTO public.assistant_study_guess VALUES (121, 62, 6, 241, 66, 74, 4000, NULL, NULL, 1798894856.3167727, NULL);
INSERT INTO public.assistant_study_guess VALUES (122, 62, 7, 388, 48, 27, 4000, NULL, NULL, 1798894856.3209376, NULL);
INSERT INTO public.assistant_study_guess VALUES (123, 62, 8, 360, 48, 58, 4000, NULL, NULL, 1798894856.3229153, NULL);
INSERT INTO public.assistant_study_guess VALUES (124, 62, 9, 321, 26, 36, 4000, NULL, NULL, 1798894856.324833, NULL);
INSERT INTO public.assistant_study_guess VALUES (125, 62, 10, 101, 75, 47, 4000, NULL, NULL, 1798894856.3267875, NULL);
INSERT INTO public.assistant_study_guess VALUES (126, 62, 11, 322, 75, 26, 4000, NULL, NULL, 1798894856.3284893, NULL);
INSERT INTO public.assistant_study_guess VALUES (127, 62, 12, 488, 66, 59, 4000, NULL, NULL, 1798894856.331604, NULL);
INSERT INTO public.assistant_study_guess VALUES (128, 63, 1, 321, 41, 21, 4000, NULL, NULL, 1798894857.0052085, NULL);
INSERT INTO public.assistant_study_guess VALUES (129, 63, 2, 504, 45, 24, 4000, NULL, NULL, 1798894857.0072846, NULL);
INSERT INTO public.assistant_study_guess VALUES (130, 63, 3, 339, 51, 47, 4000, NULL, NULL, 1798894857.0091069, NULL);
INSERT INTO public.assistant_study_guess VALUES (131, 63, 4, 42, 41, 78, 4000, NULL, NULL, 1798894857.0110161, NULL);
INSERT INTO public.assistant_study_guess VALUES (132, 63, 5, 366, 41, 41, 4000, NULL, NULL, 1798894857.0128043, NULL);
INSERT INTO public.assistant_study_guess VALUES (133, 63, 6, 279, 62, 85, 4000, NULL, NULL, 1798894857.0146248, NULL);
INSERT INTO public.assistant_study_guess VALUES (134, 63, 7, 449, 51, 24, 4000, NULL, NULL, 1798894857.0164433, NULL);
INSERT INTO public.assistant_study_guess VALUES (135, 63, 8, 101, 62, 68, 4000, NULL, NULL, 1798894857.0183773, NULL);
INSERT INTO public.assistant_study_guess VALUES (136, 63, 9, 322, 62, 45, 4000, NULL, NULL, 1798894857.0201344, NULL);
INSERT INTO public.assistant_study_guess VALUES (137, 63, 10, 488, 51, 64, 4000, NULL, NULL, 1798894857.0220842, NULL);
INSERT INTO public.assistant_study_guess VALUES (138, 63, 11, 388, 62, 32, 4000, NULL, NULL, 1798894857.0244215, NULL);
INSERT INTO public.assistant_study_guess VALUES (139, 63, 12, 92, 62, 46, 4000, NULL, NULL, 1798894857.0264037, NULL);
INSERT INTO public.assistant_study_guess VALUES (140, 64, 1, 388, 54, 84, 4000, NULL, NULL, 1798894857.0605223, NULL);
INSERT INTO public.assistant_study_guess VALUES (141, 64, 2, 92, 54, 83, 4000, NULL, NULL, 1798894857.0624797, NULL);
INSERT INTO public.assistant_study_guess VALUES (142, 64, 3, 36, 54, 22, 4000, NULL, NULL, 1798894857.065596, NULL);
INSERT INTO public.assistant_study_guess VALUES (143, 64, 4, 42, 47, 61, 4000, NULL, NULL, 1798894857.0674028, NULL);
INSERT INTO public.assistant_study_guess VALUES (144, 64, 5, 360, 54, 71, 4000, NULL, NULL, 1798894857.0691707, NULL);
INSERT INTO public.assistant_study_guess VALUES (145, 64, 6, 449, 47, 56, 4000, NULL, NULL, 1798894857.0709755, NULL);
INSERT INTO public.assistant_study_guess VALUES (146, 64, 7, 366, 47, 22, 4000, NULL, NULL, 1798894857.0727575, NULL);
INSERT INTO public.assistant_study_guess VALUES (147, 64, 8, 504, 54, 40, 4000, NULL, NULL, 1798894857.0745673, NULL);
INSERT INTO public.assistant_study_guess VALUES (148, 64, 9, 241, 47, 45, 4000, NULL, NULL, 1798894857.076566, NULL);
INSERT INTO public.assistant_study_guess VALUES (149, 64, 10, 446, 47, 61, 4000, NULL, NULL, 1798894857.0783021, NULL);
INSERT INTO public.assistant_study_guess VALUES (150, 64, 11, 570, 54, 37, 4000, NULL, NULL, 1798894857.0801728, NULL);
INSERT INTO public.assistant_study_guess VALUES (151, 64, 12, 149, 47, 63, 4000, NULL, NULL, 1798894857.0818925, NULL);
INSERT INTO public.assistant_study_guess VALUES (152, 65, 1, 532, 54, 88, 4000, NULL, NULL, 1798894857.125765, NULL);
INSERT INTO public.assistant_study_guess VALUES (153, 65, 2, 576, 47, 50, 4000, NULL, NULL, 1798894857.1280782, NULL);
INSERT INTO public.assistant_study_guess VALUES (154, 65, 3, 125, 54, 28, 4000, NULL, NULL, 1798894857.1301215, NULL);
INSERT INTO public.assistant_study_guess VALUES (155, 65, 4, 279, 54, 25, 4000, NULL, NULL, 1798894857.1320772, NULL);
INSERT INTO public.assistant_study_guess VALUES (156, 65, 5, 488, 47, 30, 4000, NULL, NULL, 1798894857.1340952, NULL);
INSERT INTO public.assistant_study_guess VALUES (157, 65, 6, 216, 47, 37, 4000, NULL, NULL, 1798894857.1359882, NULL);
INSERT INTO public.assistant_study_guess VALUES (158, 65, 7, 37, 47, 41, 4000, NULL, NULL, 1798894857.1380672, NULL);
INSERT INTO public.assistant_study_guess VALUES (159, 65, 8, 360, 54, 41, 4000, NULL, NULL, 1798894857.1402721, NULL);
INSERT INTO public.assistant_study_guess VALUES (160, 65, 9, 73, 54, 88, 4000, NULL, NULL, 1798894857.14213, NULL);
INSERT INTO public.assistant_study_guess VALUES (161, 65, 10, 149, 47, 47, 4000, NULL, NULL, 1798894857.1440482, NULL);
INSERT INTO public.assistant_study_guess VALUES (162, 65, 11, 570, 54, 54, 4000, NULL, NULL, 1798894857.1458406, NULL);
INSERT INTO public.assistant_study_guess VALUES (163, 65, 12, 446, 47, 62, 4000, NULL, NULL, 1798894857.1485577, NULL);
INSERT INTO public.assistant_study_guess VALUES (164, 66, 1, 366, 41, 82, 4000, NULL, NULL, 1798894857.1982095, NULL);
INSERT INTO public.assistant_study_guess VALUES (165, 66, 2, 73, 45, 37, 4000, NULL, NULL, 1798894857.200185, NULL);
INSERT INTO public.assistant_study_guess VALUES (166, 66, 3, 576, 51, 90, 4000, NULL, NULL, 1798894857.2020466, NULL);
INSERT INTO public.assistant_study_guess VALUES (167, 66, 4, 449, 51, 33, 4000, NULL, NULL, 1798894857.2040327, NULL);
INSERT INTO public.assistant_study_guess VALUES (168, 66, 5, 101, 62, 61, 4000, NULL, NULL, 1798894857.2058265, NULL);
INSERT INTO public.assistant_study_guess VALUES (169, 66, 6, 339, 51, 25, 4000, NULL, NULL, 1798894857.2075274, NULL);
INSERT INTO public.assistant_study_guess VALUES (170, 66, 7, 149, 51, 72, 4000, NULL, NULL, 1798894857.2096229, NULL);
INSERT INTO public.assistant_study_guess VALUES (171, 66, 8, 36, 62, 29, 4000, NULL, NULL, 1798894857.2113478, NULL);
INSERT INTO public.assistant_study_guess VALUES (172, 66, 9, 321, 41, 68, 4000, NULL, NULL, 1798894857.2132072, NULL);
INSERT INTO public.assistant_study_guess VALUES (173, 66, 10, 504, 45, 38, 4000, NULL, NULL, 1798894857.2149518, NULL);
INSERT INTO public.assistant_study_guess VALUES (174, 66, 11, 279, 62, 36, 4000, NULL, NULL, 1798894857.2166333, NULL);
INSERT INTO public.assistant_study_guess VALUES (175, 66, 12, 388, 62, 63, 4000, NULL, NULL, 1798894857.2183142, NULL);
INSERT INTO public.assistant_study_guess VALUES (176, 67, 1, 321, 26, 30, 4000, NULL, NULL, 1798894857.2536335, NULL);
INSERT INTO public.assistant_study_guess VALUES (177, 67, 2, 73, 60, 54, 4000, NULL, NULL, 1798894857.255653, NULL);
INSERT INTO public.assistant_study_guess VALUES (178, 67, 3, 449, 39, 66, 4000, NULL, NULL, 1798894857.2575371, NULL);
INSERT INTO public.assistant_study_guess VALUES (179, 67, 4, 37, 52, 57, 4000, NULL, NULL, 1798894857.2593105, NULL);
INSERT INTO public.assistant_study_guess VALUES (180, 67, 5, 125, 31, 88, 4000, NULL, NULL, 1798894857.2610426, NULL);
INSERT INTO public.assistant_study_guess VALUES (181, 67, 6, 279, 75, 34, 4000, NULL, NULL, 1798894857.26313, NULL);
INSERT INTO public.assistant_study_guess VALUES (182, 67, 7, 446, 66, 78, 4000, NULL, NULL, 1798894857.2647197, NULL);
INSERT INTO public.assistant_study_guess VALUES (183, 67, 8, 388, 48, 55, 4000, NULL, NULL, 1798894857.2662015, NULL);
INSERT INTO public.assistant_study_guess VALUES (184, 67, 9, 322, 75, 33, 4000, NULL, NULL, 1798894857.267734, NULL);
INSERT INTO public.assistant_study_guess VALUES (185, 67, 10, 339, 39, 25, 4000, NULL, NULL, 1798894857.2693803, NULL);
INSERT INTO public.assistant_study_guess VALUES (186, 67, 11, 92, 48, 57, 4000, NULL, NULL, 1798894857.2710893, NULL);
INSERT INTO public.assistant_study_guess VALUES (187, 67, 12, 488, 66, 21, 4000, NULL, NULL, 1798894857.2728314, NULL);
INSERT INTO public.assistant_study_guess VALUES (188, 68, 1, 125, 50, 40, 4000, NULL, NULL, 1798894857.914025, NULL);
INSERT INTO public.assistant_study_guess VALUES (189, 68, 2, 388, 50, 34, 4000, NULL, NULL, 1798894857.918863, NULL);
INSERT INTO public.assistant_study_guess VALUES (190, 68, 3, 449, 50, 77, 4000, NULL, NULL, 1798894857.9228795, NULL);
INSERT INTO public.assistant_study_guess VALUES (191, 68, 4, 241, 50, 41, 4000, NULL, NULL, 1798894857.9289875, NULL);
INSERT INTO public.assistant_study_guess VALUES (192, 68, 5, 42, 50, 50, 4000, NULL, NULL, 1798894857.9354596, NULL);
INSERT INTO public.assistant_study_guess VALUES (193, 68, 6, 446, 50, 40, 4000, NULL, NULL, 1798894857.9409585, NULL);
INSERT INTO public.assistant_study_guess VALUES (194, 68, 7, 36, 50, 33, 4000, NULL, NULL, 1798894857.9460416, NULL);
INSERT INTO public.assistant_study_guess VALUES (195, 68, 8, 339, 50, 75, 4000, NULL, NULL, 1798894857.9512131, NULL);
INSERT INTO public.assistant_study_guess VALUES (196, 68, 9, 322, 50, 68, 4000, NULL, NULL, 1798894857.9567277, NULL);
INSERT INTO public.assistant_study_guess VALUES (197, 68, 10, 37, 50, 89, 4000, NULL, NULL, 1798894857.9622653, NULL);
INSERT INTO public.assistant_study_guess VALUES (198, 68, 11, 92, 50, 57, 4000, NULL, NULL, 1798894857.966873, NULL);
INSERT INTO public.assistant_study_guess VALUES (199, 68, 12, 570, 50, 90, 4000, NULL, NULL, 1798894857.9712663, NULL);
INSERT INTO public.assistant_study_guess VALUES (200, 69, 1, 149, 71, 57, 4000, NULL, NULL, 1798894858.059946, NULL);
INSERT INTO public.assistant_study_guess VALUES (201, 69, 2, 321, 29, 60, 4000, NULL, NULL, 1798894858.0654793, NULL);
INSERT INTO public.assistant_study_guess VALUES (202, 69, 3, 125, 29, 77, 4000, NULL, NULL, 1798894858.0694892, NULL);
INSERT INTO public.assistant_study_guess VALUES (203, 69, 4, 42, 55, 70, 4000, NULL, NULL, 1798894858.075277, NULL);
INSERT INTO public.assistant_study_guess VALUES (204, 69, 5, 36, 71, 60, 4000, NULL, NULL, 1798894858.0782845, NULL);
INSERT INTO public.assistant_study_guess VALUES (205, 69, 6, 216, 43, 71, 4000, NULL, NULL, 1798894858.0846984, NULL);
INSERT INTO public.assistant_study_guess VALUES (206, 69, 7, 101, 71, 28, 4000, NULL, NULL, 1798894858.087957, NULL);
INSERT INTO public.assistant_study_guess VALUES (207, 69, 8, 360, 43, 28, 4000, NULL, NULL, 1798894858.0943706, NULL);
INSERT INTO public.assistant_study_guess VALUES (208, 69, 9, 504, 55, 60, 4000, NULL, NULL, 1798894858.1012547, NULL);
INSERT INTO public.assistant_study_guess VALUES (209, 69, 10, 241, 71, 78, 4000, NULL, NULL, 1798894858.1062524, NULL);
INSERT INTO public.assistant_study_guess VALUES (210, 69, 11, 449, 43, 34, 4000, NULL, NULL, 1798894858.1092005, NULL);
INSERT INTO public.assistant_study_guess VALUES (211, 69, 12, 92, 43, 52, 4000, NULL, NULL, 1798894858.1108325, NULL);
INSERT INTO public.assistant_study_guess VALUES (212, 70, 1, 216, 57, 59, 4000, NULL, NULL, 1798894858.228451, NULL);
INSERT INTO public.assistant_study_guess VALUES (213, 70, 2, 339, 57, 45, 4000, NULL, NULL, 1798894858.2304506, NULL);
INSERT INTO public.assistant_study_guess VALUES (214, 70, 3, 73, 43, 51, 4000, NULL, NULL, 1798894858.232306, NULL);
INSERT INTO public.assistant_study_guess VALUES (215, 70, 4, 279, 57, 66, 4000, NULL, NULL, 1798894858.2341022, NULL);
INSERT INTO public.assistant_study_guess VALUES (216, 70, 5, 504, 43, 30, 4000, NULL, NULL, 1798894858.2358232, NULL);
INSERT INTO public.assistant_study_guess VALUES (217, 70, 6, 446, 57, 55, 4000, NULL, NULL, 1798894858.237632, NULL);
INSERT INTO public.assistant_study_guess VALUES (218, 70, 7, 92, 57, 31, 4000, NULL, NULL, 1798894858.2393315, NULL);
INSERT INTO public.assistant_study_guess VALUES (219, 70, 8, 449, 57, 77, 4000, NULL, NULL, 1798894858.2432153, NULL);
INSERT INTO public.assistant_study_guess VALUES (220, 70, 9, 366, 43, 31, 4000, NULL, NULL, 1798894858.2461343, NULL);
INSERT INTO public.assistant_study_guess VALUES (221, 70, 10, 488, 57, 63, 4000, NULL, NULL, 1798894858.2496107, NULL);
INSERT INTO public.assistant_study_guess VALUES (222, 70, 11, 570, 43, 49, 4000, NULL, NULL, 1798894858.2516375, NULL);
INSERT INTO public.assistant_study_guess VALUES (223, 70, 12, 322, 57, 69, 4000, NULL, NULL, 1798894858.2535107, NULL);
INSERT INTO public.assistant_study_guess VALUES (224, 71, 1, 37, 50, 32, 4000, NULL, NULL, 1798894858.2903955, NULL);
INSERT INTO public.assistant_study_guess VALUES (225, 71, 2, 322, 50, 89, 4000, NULL, NULL, 1798894858.2922747, NULL);
INSERT INTO public.assistant_study_guess VALUES (226, 71, 3, 92, 50, 31, 4000, NULL, NULL, 1798894858.2941566, NULL);
INSERT INTO public.assistant_study_guess VALUES (227, 71, 4, 216, 50, 51, 4000, NULL, NULL, 1798894858.295875, NULL);
INSERT INTO public.assistant_study_guess VALUES (228, 71, 5, 339, 50, 48, 4000, NULL, NULL, 1798894858.2976856, NULL);
INSERT INTO public.assistant_study_guess VALUES (229, 71, 6, 241, 50, 22, 4000, NULL, NULL, 1798894858.2994094, NULL);
INSERT INTO public.assistant_study_guess VALUES (230, 71, 7, 488, 50, 51, 4000, NULL, NULL, 1798894858.301107, NULL);
INSERT INTO public.assistant_study_guess VALUES (231, 71, 8, 570, 50, 71, 4000, NULL, NULL, 1798894858.303012, NULL);
INSERT INTO public.assistant_study_guess VALUES (232, 71, 9, 125, 50, 29, 4000, NULL, NULL, 1798894858.3048916, NULL);
INSERT INTO public.assistant_study_guess VALUES (233, 71, 10, 73, 50, 54, 4000, NULL, NULL, 1798894858.3067977, NULL);
INSERT INTO public.assistant_study_guess VALUES (234, 71, 11, 449, 50, 90, 4000, NULL, NULL, 1798894858.3084908, NULL);
INSERT INTO public.assistant_study_guess VALUES (235, 71, 12, 101, 50, 29, 4000, NULL, NULL, 1798894858.3102686, NULL);
INSERT INTO public.assistant_study_guess VALUES (236, 72, 1, 322, 62, 39, 4000, NULL, NULL, 1798894858.34942, NULL);
INSERT INTO public.assistant_study_guess VALUES (237, 72, 2, 570, 45, 32, 4000, NULL, NULL, 1798894858.3514664, NULL);
INSERT INTO public.assistant_study_guess VALUES (238, 72, 3, 279, 62, 84, 4000, NULL, NULL, 1798894858.3535218, NULL);
INSERT INTO public.assistant_study_guess VALUES (239, 72, 4, 37, 41, 61, 4000, NULL, NULL, 1798894858.355362, NULL);
INSERT INTO public.assistant_study_guess VALUES (240, 72, 5, 532, 62, 29, 4000, NULL, NULL, 1798894858.3570776, NULL);
INSERT INTO public.assistant_study_guess VALUES (241, 72, 6, 339, 51, 85, 4000, NULL, NULL, 1798894858.3588493, NULL);
INSERT INTO public.assistant_study_guess VALUES (242, 72, 7, 216, 51, 42, 4000, NULL, NULL, 1798894858.360555, NULL);
INSERT INTO public.assistant_study_guess VALUES (243, 72, 8, 101, 62, 42, 4000, NULL, NULL, 1798894858.3622158, NULL);
INSERT INTO public.assistant_study_guess VALUES (244, 72, 9, 576, 51, 39, 4000, NULL, NULL, 1798894858.3639624, NULL);
INSERT INTO public.assistant_study_guess VALUES (245, 72, 10, 73, 45, 38, 4000, NULL, NULL, 1798894858.3656616, NULL);
INSERT INTO public.assistant_study_guess VALUES (246, 72, 11, 366, 41, 60, 4000, NULL, NULL, 1798894858.367389, NULL);
INSERT INTO public.assistant_study_guess VALUES (247, 72, 12, 488, 51, 59, 4000, NULL, NULL, 1798894858.369032, NULL);
INSERT INTO public.assistant_study_guess VALUES (248, 73, 1, 449, 39, 60, 4000, NULL, NULL, 1798894858.4047732, NULL);
INSERT INTO public.assistant_study_guess VALUES (249, 73, 2, 241, 66, 90, 4000, NULL, NULL, 1798894858.4067361, NULL);
INSERT INTO public.assistant_study_guess VALUES (250, 73, 3, 36, 75, 46, 4000, NULL, NULL, 1798894858.4085393, NULL);
INSERT INTO public.assistant_study_guess VALUES (251, 73, 4, 446, 66, 42, 4000, NULL, NULL, 1798894858.4103653, NULL);
INSERT INTO public.assistant_study_guess VALUES (252, 73, 5, 504, 60, 58, 4000, NULL, NULL, 1798894858.4121804, NULL);
INSERT INTO public.assistant_study_guess VALUES (253, 73, 6, 321, 26, 75, 4000, NULL, NULL, 1798894858.4139404, NULL);
INSERT INTO public.assistant_study_guess VALUES (254, 73, 7, 92, 48, 88, 4000, NULL, NULL, 1798894858.415647, NULL);
INSERT INTO public.assistant_study_guess VALUES (255, 73, 8, 149, 66, 40, 4000, NULL, NULL, 1798894858.4174974, NULL);
INSERT INTO public.assistant_study_guess VALUES (256, 73, 9, 125, 31, 26, 4000, NULL, NULL, 1798894858.4192343, NULL);
INSERT INTO public.assistant_study_guess VALUES (257, 73, 10, 388, 48, 51, 4000, NULL, NULL, 1798894858.420913, NULL);
INSERT INTO public.assistant_study_guess VALUES (258, 73, 11, 360, 48, 52, 4000, NULL, NULL, 1798894858.4230182, NULL);
INSERT INTO public.assistant_study_guess VALUES (259, 73, 12, 42, 52, 28, 4000, NULL, NULL, 1798894858.4248111, NULL);
INSERT INTO public.assistant_study_guess VALUES (260, 80, 1, 321, 29, 21, 4000, NULL, NULL, 1798894858.6641176, NULL);
INSERT INTO public.assistant_study_guess VALUES (261, 80, 2, 488, 71, 70, 4000, NULL, NULL, 1798894858.6661153, NULL);
INSERT INTO public.assistant_study_guess VALUES (262, 80, 3, 504, 55, 63, 4000, NULL, NULL, 1798894858.6678588, NULL);
INSERT INTO public.assistant_study_guess VALUES (263, 80, 4, 388, 43, 41, 4000, NULL, NULL, 1798894858.6699343, NULL);
INSERT INTO public.assistant_study_guess VALUES (264, 80, 5, 366, 29, 53, 4000, NULL, NULL, 1798894858.6740687, NULL);
INSERT INTO public.assistant_study_guess VALUES (265, 81, 1, 576, 47, 82, 4000, NULL, NULL, 1798894858.71789, NULL);
INSERT INTO public.assistant_study_guess VALUES (266, 81, 2, 37, 47, 23, 4000, NULL, NULL, 1798894858.7198236, NULL);
INSERT INTO public.assistant_study_guess VALUES (267, 81, 3, 36, 54, 73, 4000, NULL, NULL, 1798894858.7216163, NULL);
INSERT INTO public.assistant_study_guess VALUES (268, 81, 4, 101, 54, 22, 4000, NULL, NULL, 1798894858.7234719, NULL);
INSERT INTO public.assistant_study_guess VALUES (269, 81, 5, 366, 47, 27, 4000, NULL, NULL, 1798894858.7250865, NULL);
INSERT INTO public.assistant_study_guess VALUES (270, 81, 6, 321, 47, 65, 4000, NULL, NULL, 1798894858.7269258, NULL);
INSERT INTO public.assistant_study_guess VALUES (271, 81, 7, 388, 54, 37, 4000, NULL, NULL, 1798894858.7285442, NULL);
INSERT INTO public.assistant_study_guess VALUES (272, 81, 8, 449, 47, 36, 4000, NULL, NULL, 1798894858.7302206, NULL);
INSERT INTO public.assistant_study_guess VALUES (273, 81, 9, 241, 47, 37, 4000, NULL, NULL, 1798894858.7318516, NULL);
INSERT INTO public.assistant_study_guess VALUES (274, 81, 10, 73, 54, 53, 4000, NULL, NULL, 1798894858.733715, NULL);
INSERT INTO public.assistant_study_guess VALUES (275, 81, 11, 322, 54, 55, 4000, NULL, NULL, 1798894858.735443, NULL);
INSERT INTO public.assistant_study_guess VALUES (276, 81, 12, 360, 54, 70, 4000, NULL, NULL, 1798894858.7371914, NULL);
INSERT INTO public.assistant_study_guess VALUES (292, 84, 1, 446, 66, 29, 4000, NULL, NULL, 1798894858.8829222, NULL);
INSERT INTO public.assistant_study_guess VALUES (293, 84, 2, 92, 48, 85, 4000, NULL, NULL, 1798894858.884982, NULL);
INSERT INTO public.assistant_study_guess VALUES (294, 84, 3, 216, 39, 67, 4000, NULL, NULL, 1798894858.8870432, NULL);
INSERT INTO public.assistant_study_guess VALUES (295, 84, 4, 321, 26, 40, 4000, NULL, NULL, 1798894858.888858, NULL);
INSERT INTO public.assistant_study_guess VALUES (296, 85, 1, 321, 50, 85, 4000, NULL, NULL, 1798894858.9156017, NULL);
INSERT INTO public.assistant_study_guess VALUES (297, 85, 2, 576, 50, 46, 4000, NULL, NULL, 1798894858.917672, NULL);
INSERT INTO public.assistant_study_login VALUES ('f120746540c13c971703bd7d54de21271e3db3ed08254e95bfcbb86496937e70', 1800104449);
INSERT INTO public.assistant_study_payment VALUES (4, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (5, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (6, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (7, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (8, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (9, 'approve', 'approve-001', '1.50');
INSERT INTO public.assistant_study_payment VALUES (4, 'bonus', 'bonus-001', '1.12');
INSERT INTO public.assistant_study_payment VALUES (5, 'bonus', 'bonus-001', '1.07');
INSERT INTO public.assistant_study_payment VALUES (6, 'bonus', 'bonus-001', '1.15');
INSERT INTO public.assistant_study_payment VALUES (7, 'bonus', 'bonus-001', '1.04');
INSERT INTO public.assistant_study_payment VALUES (8, 'bonus', 'bonus-001', '1.08');
INSERT INTO public.assistant_study_payment VALUES (9, 'bonus', 'bonus-001', '1.12');
INSERT INTO public.assistant_study_payment VALUES (59, 'approve', 'approve-002', '1.50');
INSERT INTO public.assistant_study_payment VALUES (60, 'approve', 'approve-002', '1.50');
INSERT INTO public.assistant_study_payment VALUES (59, 'bonus', 'bonus-003', '1.11');
INSERT INTO public.assistant_study_payment VALUES (60, 'bonus', 'bonus-003', '1.14');
INSERT INTO public.assistant_study_payment VALUES (61, 'approve', 'approve-003', '1.50');
INSERT INTO public.assistant_study_payment VALUES (62, 'approve', 'approve-003', '1.50');
INSERT INTO public.assistant_study_payment VALUES (61, 'bonus', 'bonus-004', '1.10');
INSERT INTO public.assistant_study_payment VALUES (62, 'bonus', 'bonus-004', '1.09');
INSERT INTO public.assistant_study_payment VALUES (63, 'bonus', 'bonus-by-hand', '1.15');
INSERT INTO public.assistant_study_payment VALUES (64, 'bonus', 'bonus-005', '1.12');
INSERT INTO public.assistant_study_payment VALUES (65, 'bonus', 'bonus-005', '1.12');
INSERT INTO public.assistant_study_payment VALUES (66, 'bonus', 'bonus-005', '1.09');
INSERT INTO public.assistant_study_payment VALUES (67, 'bonus', 'bonus-005', '1.08');
INSERT INTO public.assistant_study_payment VALUES (63, 'approve', 'approve-004', '1.50');
INSERT INTO public.assistant_study_payment VALUES (64, 'approve', 'approve-004', '1.50');
INSERT INTO public.assistant_study_payment VALUES (65, 'approve', 'approve-004', '1.50');
INSERT INTO public.assistant_study_payment VALUES (66, 'approve', 'approve-004', '1.50');
INSERT INTO public.assistant_study_payment VALUES (67, 'approve', 'approve-004', '1.50');
INSERT INTO public.assistant_study_payment VALUES (68, 'bonus', 'bonus-006', '1.09');
INSERT INTO public.assistant_study_payment VALUES (69, 'bonus', 'bonus-006', '1.10');
INSERT INTO public.assistant_study_player VALUES (1, 1, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 1, 1);
INSERT INTO public.assistant_study_player VALUES (2, 2, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 2, 1);
INSERT INTO public.assistant_study_player VALUES (4, 2, '0', 1, '', 'paid', 'finished', false, 'p-193668f22fb1', '6a269d19d4cb1372acbd2ec1', '6a75810f3b09eda31345b779', '6a904e6035ccfe0cb4b7b63a', '6a269d19d4cb1372acbd2ec1', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '1+', '360 449 504 149 321 73 125 36 576 241 446 388', 12, '1.120625761', '{"purpose": "Schätzen", "confidence": "1", "reliance": "1", "averaged": "everyone", "believed_women": 69, "believed_men": 1, "gender": "male", "age": 61, "education": "degree"}', 1798894851.170434, 1798894851.1791482, 1798894851.186752, 1798894851.2822437, 1798894851.2822437, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 4, 2);
INSERT INTO public.assistant_study_player VALUES (3, 1, '0', 1, '', 'paid', 'guessing', false, 'p-49e11d1e7787', '6a963a8c50899cecc664a38b', '6a75810f3b09eda31345b779', '6ab6410ad7deaf6854d9712e', '6a963a8c50899cecc664a38b', NULL, 'yes', 'ACTIVE', NULL, 'yes', 'estimate', 'close', 1, '0-', '449 446 388 73 321 149 36 279 504 339 125 576', 7, '0.647410826', NULL, 1798894851.0623186, 1798894851.0777767, 1798894851.0920646, NULL, 1798894851.1414247, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 3, 2);
INSERT INTO public.assistant_study_player VALUES (10, 8, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 10, 2);
INSERT INTO public.assistant_study_player VALUES (11, 9, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 11, 2);
INSERT INTO public.assistant_study_player VALUES (12, 10, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 12, 2);
INSERT INTO public.assistant_study_player VALUES (13, 11, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 13, 2);
INSERT INTO public.assistant_study_player VALUES (14, 12, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 14, 2);
INSERT INTO public.assistant_study_player VALUES (15, 13, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 15, 2);
INSERT INTO public.assistant_study_player VALUES (16, 14, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 16, 2);
INSERT INTO public.assistant_study_player VALUES (17, 15, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 17, 2);
INSERT INTO public.assistant_study_player VALUES (18, 16, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 18, 2);
INSERT INTO public.assistant_study_player VALUES (19, 17, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 19, 2);
INSERT INTO public.assistant_study_player VALUES (20, 18, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 20, 2);
INSERT INTO public.assistant_study_player VALUES (21, 19, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 21, 2);
INSERT INTO public.assistant_study_player VALUES (22, 20, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 22, 2);
INSERT INTO public.assistant_study_player VALUES (23, 21, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 23, 2);
INSERT INTO public.assistant_study_player VALUES (24, 22, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 24, 2);
INSERT INTO public.assistant_study_player VALUES (25, 23, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 25, 2);
INSERT INTO public.assistant_study_player VALUES (26, 24, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 26, 2);
INSERT INTO public.assistant_study_player VALUES (27, 25, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 27, 2);
INSERT INTO public.assistant_study_player VALUES (28, 26, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 28, 2);
INSERT INTO public.assistant_study_player VALUES (29, 27, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 29, 2);
INSERT INTO public.assistant_study_player VALUES (30, 28, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 30, 2);
INSERT INTO public.assistant_study_player VALUES (31, 29, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 31, 2);
INSERT INTO public.assistant_study_player VALUES (32, 30, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 32, 2);
INSERT INTO public.assistant_study_player VALUES (33, 31, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 33, 2);
INSERT INTO public.assistant_study_player VALUES (34, 32, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 34, 2);
INSERT INTO public.assistant_study_player VALUES (35, 33, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 35, 2);
INSERT INTO public.assistant_study_player VALUES (36, 34, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 36, 2);
INSERT INTO public.assistant_study_player VALUES (37, 35, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 37, 2);
INSERT INTO public.assistant_study_player VALUES (38, 36, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 38, 2);
INSERT INTO public.assistant_study_player VALUES (39, 37, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 39, 2);
INSERT INTO public.assistant_study_player VALUES (40, 38, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 40, 2);
INSERT INTO public.assistant_study_player VALUES (41, 39, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 41, 2);
INSERT INTO public.assistant_study_player VALUES (42, 40, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 42, 2);
INSERT INTO public.assistant_study_player VALUES (43, 41, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 43, 2);
INSERT INTO public.assistant_study_player VALUES (44, 42, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 44, 2);
INSERT INTO public.assistant_study_player VALUES (45, 43, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 45, 2);
INSERT INTO public.assistant_study_player VALUES (46, 44, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 46, 2);
INSERT INTO public.assistant_study_player VALUES (47, 45, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 47, 2);
INSERT INTO public.assistant_study_player VALUES (48, 46, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 48, 2);
INSERT INTO public.assistant_study_player VALUES (49, 47, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 49, 2);
INSERT INTO public.assistant_study_player VALUES (50, 48, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 50, 2);
INSERT INTO public.assistant_study_player VALUES (51, 49, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 51, 2);
INSERT INTO public.assistant_study_player VALUES (52, 50, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 52, 2);
INSERT INTO public.assistant_study_player VALUES (53, 51, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 53, 2);
INSERT INTO public.assistant_study_player VALUES (54, 52, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 54, 2);
INSERT INTO public.assistant_study_player VALUES (55, 53, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 55, 2);
INSERT INTO public.assistant_study_player VALUES (56, 54, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 56, 2);
INSERT INTO public.assistant_study_player VALUES (57, 55, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 57, 2);
INSERT INTO public.assistant_study_player VALUES (58, 56, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 58, 2);
INSERT INTO public.assistant_study_player VALUES (86, 28, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 86, 3);
INSERT INTO public.assistant_study_player VALUES (87, 29, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 87, 3);
INSERT INTO public.assistant_study_player VALUES (88, 30, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 88, 3);
INSERT INTO public.assistant_study_player VALUES (89, 31, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 89, 3);
INSERT INTO public.assistant_study_player VALUES (90, 32, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 90, 3);
INSERT INTO public.assistant_study_player VALUES (91, 33, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 91, 3);
INSERT INTO public.assistant_study_player VALUES (92, 34, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 92, 3);
INSERT INTO public.assistant_study_player VALUES (93, 35, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 93, 3);
INSERT INTO public.assistant_study_player VALUES (94, 36, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 94, 3);
INSERT INTO public.assistant_study_player VALUES (95, 37, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 95, 3);
INSERT INTO public.assistant_study_player VALUES (96, 38, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 96, 3);
INSERT INTO public.assistant_study_player VALUES (97, 39, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 97, 3);
INSERT INTO public.assistant_study_player VALUES (98, 40, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 98, 3);
INSERT INTO public.assistant_study_player VALUES (5, 3, '0', 1, '', 'paid', 'finished', false, 'p-74a326349e33', '6a3d34d8505464291c6dd643', '6a75810f3b09eda31345b779', '6a6afd318f7120ad28ce7498', '6a3d34d8505464291c6dd643', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '2+', '92 488 149 532 339 125 279 216 73 37 101 321', 12, '1.066284513', '{"purpose": "Schätzen", "confidence": "1", "reliance": "4", "averaged": "unsure", "believed_women": 71, "believed_men": 12, "gender": "female", "age": 58, "education": "no_degree"}', 1798894851.3105018, 1798894851.3217225, 1798894851.3386524, 1798894851.4278882, 1798894851.4278882, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 5, 2);
INSERT INTO public.assistant_study_player VALUES (62, 4, '0', 1, '', 'paid', 'finished', false, 'p-a0bd971f48bb', '6aba7da459083386c9188cb5', '6af4514c140d57eb491d5465', '6af44649a9ff9e551187a1bc', '6aba7da459083386c9188cb5', NULL, 'yes', 'AWAITING REVIEW', NULL, 'yes', 'estimate', 'close', 1, '2+', '37 92 73 366 449 241 388 360 321 101 322 488', 12, '1.087537806', '{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "age", "believed_women": 20, "believed_men": 53, "gender": "other", "age": 34, "education": "degree"}', 1798894856.287725, 1798894856.2924845, 1798894856.2977426, 1798894856.3392425, 1798894856.3392425, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 62, 3);
INSERT INTO public.assistant_study_player VALUES (64, 6, '0', 1, '', 'paid', 'finished', false, 'p-0e8890821f39', '6acfb7e4057f7d575323e634', '6af4514c140d57eb491d5465', '6a9a50e5d601e6dcd0946846', '6acfb7e4057f7d575323e634', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '0+', '388 92 36 42 360 449 366 504 241 446 570 149', 12, '1.123307359', '{"purpose": "Schätzen", "confidence": "2", "reliance": "3", "averaged": "age_education_gender", "believed_women": 12, "believed_men": 48, "gender": "other", "age": 40, "education": "no_degree"}', 1798894857.0465274, 1798894857.0514245, 1798894857.056276, 1798894857.089185, 1798894857.089185, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 64, 3);
INSERT INTO public.assistant_study_player VALUES (63, 5, '0', 1, '', 'paid', 'finished', false, 'p-e52066287601', '6aaadbd6b4cbe918f7f9feaf', '6af4514c140d57eb491d5465', '6a891cec20cfcd4d223dfbec', '6aaadbd6b4cbe918f7f9feaf', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '1+', '321 504 339 42 366 279 449 101 322 488 388 92', 12, '1.148725945', '{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "5", "averaged": "gender", "believed_women": 63, "believed_men": 13, "gender": "other", "age": 42, "education": "no_degree"}', 1798894856.9868855, 1798894856.9943748, 1798894857.0001862, 1798894857.0338058, 1798894857.0338058, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 63, 3);
INSERT INTO public.assistant_study_player VALUES (61, 3, '0', 1, '', 'paid', 'finished', false, 'p-c532bfa0c3db', '6a0c5f40e3ac88facb3ad745', '6af4514c140d57eb491d5465', '6a493c5256a59fb05ac4815e', '6a0c5f40e3ac88facb3ad745', NULL, 'yes', 'AWAITING REVIEW', NULL, 'yes', 'estimate', 'close', 1, '2-', '446 449 36 360 388 504 322 42 241 366 321 92', 12, '1.104191415', '{"purpose": "O''Brien''s idea", "confidence": "5", "reliance": "4", "averaged": "age_education", "believed_women": 28, "believed_men": 80, "gender": "other", "age": 51, "education": "no_degree"}', 1798894856.2310574, 1798894856.2367132, 1798894856.2421176, 1798894856.274892, 1798894856.274892, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 61, 3);
INSERT INTO public.assistant_study_player VALUES (65, 7, '0', 1, '', 'paid', 'finished', false, 'p-6f8bde70b584', '6a54385c296b86acc7777ff2', '6af4514c140d57eb491d5465', '6a5c5f60a28f1466fd556e6f', '6a54385c296b86acc7777ff2', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '0+', '532 576 125 279 488 216 37 360 73 149 570 446', 12, '1.123064790', '{"purpose": "O''Brien''s idea", "confidence": "5", "reliance": "3", "averaged": "age", "believed_women": 43, "believed_men": 43, "gender": "female", "age": 36, "education": "degree"}', 1798894857.1047413, 1798894857.1138322, 1798894857.1208344, 1798894857.1570315, 1798894857.1570315, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 65, 3);
INSERT INTO public.assistant_study_player VALUES (70, 12, '0', 1, '', 'paid', 'finished', false, 'p-1db8a2df7538', '6a971e68f1944fa02becdf35', '6af4514c140d57eb491d5465', '6a353a719feff69db3fb197f', '6a971e68f1944fa02becdf35', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '1-', '216 339 73 279 504 446 92 449 366 488 570 322', 12, '1.145185957', '{"purpose": "Schätzen", "confidence": "1", "reliance": "3", "averaged": "gender", "believed_women": 40, "believed_men": 74, "gender": "male", "age": 33, "education": "no_degree"}', 1798894858.2107208, 1798894858.2179224, 1798894858.2237782, 1798894858.260883, 1798894858.260883, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 70, 3);
INSERT INTO public.assistant_study_player VALUES (74, 16, '0', 1, '', 'paid', 'arrived', false, 'p-fc8b1dfcb259', '6aef3d55f1c4960d883a83fc', '6af4514c140d57eb491d5465', '6af7527a22f526d19f965e51', '6aef3d55f1c4960d883a83fc', NULL, 'yes', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894858.4485762, NULL, NULL, NULL, 1798894858.4485762, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 74, 3);
INSERT INTO public.assistant_study_player VALUES (77, 19, '0', 1, '', 'paid', 'consented', false, 'p-add723ce0331', '6a4757f5501ee6113a223921', '6af4514c140d57eb491d5465', '6a9ed61b2171d3c5a20f38f0', '6a4757f5501ee6113a223921', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'speed', 1, NULL, NULL, 0, '0', NULL, 1798894858.5743217, 1798894858.5809693, NULL, NULL, 1798894858.5809693, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 77, 3);
INSERT INTO public.assistant_study_player VALUES (83, 25, '0', 1, '', 'paid', 'guessing', true, 'p-31f297c3da1a', '6af1e545052b91ecbfe9a2f4', '6af4514c140d57eb491d5465', '6a4dfa1b2ca31000215bceb5', '6af1e545052b91ecbfe9a2f4', NULL, 'yes', NULL, NULL, 'yes', NULL, NULL, 0, '0-', NULL, 0, '0.24', NULL, 1798894858.8317, 1798894858.8369012, 1798894858.8438358, NULL, 1798894858.8526735, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 83, 3);
INSERT INTO public.assistant_study_player VALUES (85, 27, '0', 1, '', 'preview', 'guessing', false, 'p-c1377d8f79b7', NULL, NULL, '0zq7k2m9xw1', NULL, NULL, NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, '(open preview)', '321 576 504 73 360 125 149 241 449 446 388 36', 2, '0.174862576', NULL, 1798894858.8998113, 1798894858.9059947, 1798894858.911052, NULL, 1798894858.917672, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 85, 3);
INSERT INTO public.assistant_study_player VALUES (59, 1, '0', 1, '', 'paid', 'finished', false, 'p-3eb802d8e2ab', '6aa3836e76fcbc5e2de2e26a', '6af4514c140d57eb491d5465', '6a60ef5dba5d2f3a3d0f9eb4', '6aa3836e76fcbc5e2de2e26a', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '0-', '37 360 532 149 570 36 92 446 42 216 241 125', 12, '1.111609934', '{"purpose": "Bias, \"maybe\"", "confidence": "3", "reliance": "2", "averaged": "age", "believed_women": 14, "believed_men": 79, "gender": "female", "age": 40, "education": "no_degree"}', 1798894854.5520334, 1798894854.5589879, 1798894854.5643976, 1798894854.602311, 1798894854.602311, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 59, 3);
INSERT INTO public.assistant_study_player VALUES (60, 2, '0', 1, '', 'paid', 'finished', false, 'p-c0216e1711d1', '6aac875156bccf50eb7271ca', '6af4514c140d57eb491d5465', '6ae8144ebaf0156c3d9179e8', '6aac875156bccf50eb7271ca', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '1-', '322 388 125 42 339 92 504 321 488 241 101 449', 12, '1.140829302', '{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "age_gender", "believed_women": 43, "believed_men": 53, "gender": "female", "age": 34, "education": "degree"}', 1798894854.6239161, 1798894854.6288276, 1798894854.635147, 1798894854.667677, 1798894854.667677, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 60, 3);
INSERT INTO public.assistant_study_player VALUES (67, 9, '0', 1, '', 'paid', 'finished', false, 'p-4134ece61edc', '6afc29c344deb78cf2180403', '6af4514c140d57eb491d5465', '6abab6bdedbfb584f8c7875b', '6afc29c344deb78cf2180403', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '2+', '321 73 449 37 125 279 446 388 322 339 92 488', 12, '1.084493222', '{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "1", "averaged": "age_gender", "believed_women": 14, "believed_men": 5, "gender": "female", "age": 33, "education": "no_degree"}', 1798894857.2385268, 1798894857.243742, 1798894857.2488616, 1798894857.2804205, 1798894857.2804205, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 67, 3);
INSERT INTO public.assistant_study_player VALUES (68, 10, '0', 1, '', 'paid', 'finished', false, 'p-f60f5e1f6f9e', '6a7cfe85bfdf0e2992511293', '6af4514c140d57eb491d5465', '6ab3c100ee33ebafad41152c', '6a7cfe85bfdf0e2992511293', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '0-', '125 388 449 241 42 446 36 339 322 37 92 570', 12, '1.093093502', '{"purpose": "Schätzen", "confidence": "4", "reliance": "3", "averaged": "everyone", "believed_women": 26, "believed_men": 40, "gender": "female", "age": 19, "education": "degree"}', 1798894857.866779, 1798894857.8906848, 1798894857.9029016, 1798894857.9873745, 1798894857.9873745, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 68, 3);
INSERT INTO public.assistant_study_player VALUES (69, 11, '0', 1, '', 'paid', 'finished', false, 'p-ea2bbd7c8b10', '6a9482b8e7d9e313ee1b9905', '6af4514c140d57eb491d5465', '6aaea35c10f9304c6fa2c42c', '6a9482b8e7d9e313ee1b9905', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '2-', '149 321 125 42 36 216 101 360 504 241 449 92', 12, '1.102234859', '{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "unsure", "believed_women": 60, "believed_men": 45, "gender": "male", "age": 29, "education": "degree"}', 1798894858.01726, 1798894858.033638, 1798894858.0497367, 1798894858.1180973, 1798894858.1180973, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 69, 3);
INSERT INTO public.assistant_study_player VALUES (71, 13, '0', 1, '', 'paid', 'finished', false, 'p-75baeaeb7aca', '6af292df04c7ccb568ec9637', '6af4514c140d57eb491d5465', '6a1bd5ab66244a6370eb7bf6', '6af292df04c7ccb568ec9637', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '0-', '37 322 92 216 339 241 488 570 125 73 449 101', 12, '1.037794245', '{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "1", "averaged": "age_education_gender", "believed_women": 1, "believed_men": 37, "gender": "male", "age": 49, "education": "no_degree"}', 1798894858.2758367, 1798894858.2806685, 1798894858.2861028, 1798894858.3180192, 1798894858.3180192, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 71, 3);
INSERT INTO public.assistant_study_player VALUES (72, 14, '0', 1, '', 'paid', 'finished', false, 'p-f4e3bb9fd433', '6ac72a2f96fe77723785434a', '6af4514c140d57eb491d5465', '6aed88c01bc250d31b83dd53', '6ac72a2f96fe77723785434a', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '1+', '322 570 279 37 532 339 216 101 576 73 366 488', 12, '1.105337688', '{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "age", "believed_women": 16, "believed_men": 26, "gender": "female", "age": 52, "education": "degree"}', 1798894858.3322392, 1798894858.3376596, 1798894858.3441486, 1798894858.3764014, 1798894858.3764014, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 72, 3);
INSERT INTO public.assistant_study_player VALUES (6, 4, '0', 1, '', 'paid', 'finished', false, 'p-2a5c4a3f29d9', '6a338e997e84d9830607a732', '6a75810f3b09eda31345b779', '6af5b08b2bddf37d40cc9d02', '6a338e997e84d9830607a732', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '0+', '42 576 101 360 279 366 532 570 504 149 488 216', 12, '1.148012113', '{"purpose": "Schätzen", "confidence": "2", "reliance": "4", "averaged": "age_gender", "believed_women": 22, "believed_men": 46, "gender": "other", "age": 74, "education": "no_degree"}', 1798894851.4572608, 1798894851.4756815, 1798894851.498312, 1798894851.611948, 1798894851.611948, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 6, 2);
INSERT INTO public.assistant_study_player VALUES (7, 5, '0', 1, '', 'paid', 'finished', false, 'p-65cdcef4a80d', '6acce883fa0dafe14c68c2e2', '6a75810f3b09eda31345b779', '6a795c2a5dd39201a4891129', '6acce883fa0dafe14c68c2e2', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '1-', '73 241 366 360 488 449 321 92 149 101 504 388', 12, '1.040242679', '{"purpose": "Schätzen", "confidence": "5", "reliance": "5", "averaged": "age_education", "believed_women": 50, "believed_men": 21, "gender": "female", "age": 50, "education": "degree"}', 1798894851.6433053, 1798894851.6622176, 1798894851.6728706, 1798894851.770659, 1798894851.770659, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 7, 2);
INSERT INTO public.assistant_study_player VALUES (8, 6, '0', 1, '', 'paid', 'finished', false, 'p-ae1cae23a931', '6a25e14df32a739cebf555b2', '6a75810f3b09eda31345b779', '6a7ae27445154694515c0517', '6a25e14df32a739cebf555b2', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '2-', '366 360 241 216 73 149 488 449 101 92 504 570', 12, '1.075850102', '{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "4", "averaged": "unsure", "believed_women": 65, "believed_men": 16, "gender": "other", "age": 67, "education": "degree"}', 1798894851.797273, 1798894851.8114386, 1798894851.8264964, 1798894851.9275615, 1798894851.9275615, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 8, 2);
INSERT INTO public.assistant_study_player VALUES (9, 7, '0', 1, '', 'paid', 'finished', false, 'p-f195ad3fe836', '6a21e7d55ad00b90ee70b1be', '6a75810f3b09eda31345b779', '6a4593dd0cacf16a411a069f', '6a21e7d55ad00b90ee70b1be', NULL, 'yes', 'APPROVED', NULL, 'yes', 'estimate', 'close', 1, '1-', '36 149 279 570 504 576 446 388 449 125 42 339', 12, '1.116895371', '{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "age_education", "believed_women": 78, "believed_men": 42, "gender": "male", "age": 56, "education": "degree"}', 1798894851.9692554, 1798894851.9813373, 1798894851.9985785, 1798894852.119467, 1798894852.119467, '0.7.0+f0388393209d (from source, with no release.json)', 2, 2, 9, 2);
INSERT INTO public.assistant_study_player VALUES (66, 8, '0', 1, '', 'paid', 'finished', false, 'p-8477e0de6958', '6ae6dceef6b5a025785d7f9a', '6af4514c140d57eb491d5465', '6a67c9ebc1cd8d5862d7c774', '6ae6dceef6b5a025785d7f9a', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '1+', '366 73 576 449 101 339 149 36 321 504 279 388', 12, '1.087428063', '{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "unsure", "believed_women": 48, "believed_men": 9, "gender": "other", "age": 53, "education": "degree"}', 1798894857.1709466, 1798894857.1819131, 1798894857.1935241, 1798894857.2256188, 1798894857.2256188, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 66, 3);
INSERT INTO public.assistant_study_player VALUES (73, 15, '0', 1, '', 'paid', 'finished', false, 'p-90e369c93ac2', '6ab249cdec0431a7eb8f278b', '6af4514c140d57eb491d5465', '6af03976a2cbada0b811968a', '6ab249cdec0431a7eb8f278b', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '2+', '449 241 36 446 504 321 92 149 125 388 360 42', 12, '1.150181776', '{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "4", "averaged": "age_education", "believed_women": 32, "believed_men": 69, "gender": "male", "age": 72, "education": "no_degree"}', 1798894858.3893616, 1798894858.3946977, 1798894858.4002805, 1798894858.4325788, 1798894858.4325788, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 73, 3);
INSERT INTO public.assistant_study_player VALUES (75, 17, '0', 1, '', 'paid', 'declined', false, 'p-35b2c7ff124c', '6ac305167a80fe1b4cde697c', '6af4514c140d57eb491d5465', '6a938bfb1db032e09b9634f6', '6ac305167a80fe1b4cde697c', NULL, 'yes', NULL, NULL, 'no', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894858.4645727, NULL, NULL, 1798894858.537705, 1798894858.537705, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 75, 3);
INSERT INTO public.assistant_study_player VALUES (76, 18, '0', 1, '', 'paid', 'consented', false, 'p-cd2464a526c1', '6a053b1051e80df11dadb522', '6af4514c140d57eb491d5465', '6a355bc651159b549bfe469c', '6a053b1051e80df11dadb522', NULL, 'yes', NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894858.5541058, 1798894858.5610263, NULL, NULL, 1798894858.5610263, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 76, 3);
INSERT INTO public.assistant_study_player VALUES (78, 20, '0', 1, '', 'paid', 'failed_check', false, 'p-43faa6d09663', '6ae2e8dbbd51697d067d4af8', '6af4514c140d57eb491d5465', '6a404f3d7b57d1b686ea2827', '6ae2e8dbbd51697d067d4af8', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'speed', 2, NULL, NULL, 0, '0', NULL, 1798894858.5976598, 1798894858.6040437, NULL, 1798894858.6125891, 1798894858.6125891, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 78, 3);
INSERT INTO public.assistant_study_player VALUES (79, 21, '0', 1, '', 'paid', 'guessing', false, 'p-50ce59ca65ea', '6ac1ad8d8b009ff42c32107c', '6af4514c140d57eb491d5465', '6ae37d2fcfa1482a1b88bd6b', '6ac1ad8d8b009ff42c32107c', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '1-', '216 92 37 570 125 322 488 360 446 42 449 279', 0, '0', NULL, 1798894858.6249833, 1798894858.6312504, 1798894858.6366131, NULL, 1798894858.6366131, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 79, 3);
INSERT INTO public.assistant_study_player VALUES (82, 24, '0', 1, '', 'paid', 'finished', true, 'p-0ce2e5e5ed8c', '6a439376f3f9199e1167bcb1', '6af4514c140d57eb491d5465', '6ad6b7fa8228673b2c40867c', '6a439376f3f9199e1167bcb1', NULL, 'yes', NULL, NULL, 'yes', NULL, NULL, 0, '1+', NULL, 0, '1.07', NULL, 1798894858.754709, 1798894858.7666328, 1798894858.7726746, 1798894858.8086343, 1798894858.8086343, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 82, 3);
INSERT INTO public.assistant_study_player VALUES (81, 23, '0', 1, '', 'paid', 'guessed', false, 'p-89a39853e9a8', '6a8ce5bbc7a582cd26a2c3bc', '6af4514c140d57eb491d5465', '6a795dc3facc489c08fee6fc', '6a8ce5bbc7a582cd26a2c3bc', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '0+', '576 37 36 101 366 321 388 449 241 73 322 360', 12, '1.072970331', NULL, 1798894858.6977956, 1798894858.707259, 1798894858.7130964, NULL, 1798894858.7371914, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 81, 3);
INSERT INTO public.assistant_study_player VALUES (80, 22, '0', 1, '', 'paid', 'guessing', false, 'p-be108e2901f6', '6ac42482a40770b4e3b96531', '6af4514c140d57eb491d5465', '6adda86644f5507fb3a8e7b9', '6ac42482a40770b4e3b96531', NULL, 'yes', NULL, NULL, 'yes', 'estimate', 'close', 1, '2-', '321 488 504 388 366 339 73 92 279 149 532 446', 5, '0.492850783', NULL, 1798894858.6489556, 1798894858.6543097, 1798894858.6596317, NULL, 1798894858.6740687, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 80, 3);
INSERT INTO public.assistant_study_player VALUES (84, 26, '0', 1, '', 'preview', 'guessing', false, 'p-1d795fc8f2a4', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, '2+', '446 92 216 321 125 36 241 360 532 42 149 504', 4, '0.367478386', NULL, 1798894858.8674974, 1798894858.8735442, 1798894858.8782458, NULL, 1798894858.888858, '0.7.0+f0388393209d (from source, with no release.json)', 3, 3, 84, 3);
INSERT INTO public.assistant_study_subsession VALUES (1, 1, 1);
INSERT INTO public.assistant_study_subsession VALUES (2, 1, 2);
INSERT INTO public.assistant_study_subsession VALUES (3, 1, 3);
INSERT INTO public.otree_pagetimebatch VALUES (1, 'xr4dk958,1,zoyvvhd9,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (2, 'xr4dk958,1,zoyvvhd9,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (3, 'xr4dk958,1,zoyvvhd9,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (4, 'xr4dk958,2,5402138e8f241a5d,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (5, 'xr4dk958,2,5402138e8f241a5d,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (6, 'xr4dk958,2,5402138e8f241a5d,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (7, 'xr4dk958,2,5402138e8f241a5d,4,assistant_study,Survey,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (8, 'xr4dk958,3,7028d6218d2136ff,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (9, 'xr4dk958,3,7028d6218d2136ff,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (10, 'xr4dk958,3,7028d6218d2136ff,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (11, 'xr4dk958,3,7028d6218d2136ff,4,assistant_study,Survey,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (12, 'xr4dk958,4,01e0d02d4c4df242,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (13, 'xr4dk958,4,01e0d02d4c4df242,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (14, 'xr4dk958,4,01e0d02d4c4df242,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (15, 'xr4dk958,4,01e0d02d4c4df242,4,assistant_study,Survey,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (16, 'xr4dk958,5,328c5fa666a11cdd,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (17, 'xr4dk958,5,328c5fa666a11cdd,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (18, 'xr4dk958,5,328c5fa666a11cdd,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (19, 'xr4dk958,5,328c5fa666a11cdd,4,assistant_study,Survey,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (20, 'xr4dk958,6,a96d33a16bc1b63a,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (21, 'xr4dk958,6,a96d33a16bc1b63a,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (22, 'xr4dk958,6,a96d33a16bc1b63a,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (23, 'xr4dk958,6,a96d33a16bc1b63a,4,assistant_study,Survey,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (24, 'xr4dk958,7,dc4c1be4a5830a50,0,,InitializeParticipant,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (25, 'xr4dk958,7,dc4c1be4a5830a50,1,assistant_study,Consent,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (26, 'xr4dk958,7,dc4c1be4a5830a50,2,assistant_study,Instructions,1798894851,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (27, 'xr4dk958,7,dc4c1be4a5830a50,4,assistant_study,Survey,1798894852,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (28, 'hboaux4c,1,0yu3fmzt,0,,InitializeParticipant,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (29, 'hboaux4c,1,0yu3fmzt,1,assistant_study,Consent,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (30, 'hboaux4c,1,0yu3fmzt,2,assistant_study,Instructions,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (31, 'hboaux4c,1,0yu3fmzt,4,assistant_study,Survey,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (32, 'hboaux4c,2,0a89bce02e8fb79b,0,,InitializeParticipant,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (33, 'hboaux4c,2,0a89bce02e8fb79b,1,assistant_study,Consent,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (34, 'hboaux4c,2,0a89bce02e8fb79b,2,assistant_study,Instructions,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (35, 'hboaux4c,2,0a89bce02e8fb79b,4,assistant_study,Survey,1798894854,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (36, 'hboaux4c,3,95f5ff4cc2f366b2,0,,InitializeParticipant,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (37, 'hboaux4c,3,95f5ff4cc2f366b2,1,assistant_study,Consent,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (38, 'hboaux4c,3,95f5ff4cc2f366b2,2,assistant_study,Instructions,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (39, 'hboaux4c,3,95f5ff4cc2f366b2,4,assistant_study,Survey,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (40, 'hboaux4c,4,7042b27d16e2d044,0,,InitializeParticipant,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (41, 'hboaux4c,4,7042b27d16e2d044,1,assistant_study,Consent,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (42, 'hboaux4c,4,7042b27d16e2d044,2,assistant_study,Instructions,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (43, 'hboaux4c,4,7042b27d16e2d044,4,assistant_study,Survey,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (44, 'hboaux4c,5,d6ba69de3f23d668,0,,InitializeParticipant,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (45, 'hboaux4c,5,d6ba69de3f23d668,1,assistant_study,Consent,1798894856,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (46, 'hboaux4c,5,d6ba69de3f23d668,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (47, 'hboaux4c,5,d6ba69de3f23d668,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (48, 'hboaux4c,6,7ddf01d499ef637b,0,,InitializeParticipant,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (49, 'hboaux4c,6,7ddf01d499ef637b,1,assistant_study,Consent,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (50, 'hboaux4c,6,7ddf01d499ef637b,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (51, 'hboaux4c,6,7ddf01d499ef637b,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (52, 'hboaux4c,7,57c286caf8cdb620,0,,InitializeParticipant,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (53, 'hboaux4c,7,57c286caf8cdb620,1,assistant_study,Consent,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (54, 'hboaux4c,7,57c286caf8cdb620,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (55, 'hboaux4c,7,57c286caf8cdb620,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (56, 'hboaux4c,8,ef3c95600ba462d0,0,,InitializeParticipant,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (57, 'hboaux4c,8,ef3c95600ba462d0,1,assistant_study,Consent,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (58, 'hboaux4c,8,ef3c95600ba462d0,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (59, 'hboaux4c,8,ef3c95600ba462d0,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (60, 'hboaux4c,9,907fc51a9573005f,0,,InitializeParticipant,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (61, 'hboaux4c,9,907fc51a9573005f,1,assistant_study,Consent,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (62, 'hboaux4c,9,907fc51a9573005f,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (63, 'hboaux4c,9,907fc51a9573005f,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (64, 'hboaux4c,10,1a0aaaf2a38effcb,0,,InitializeParticipant,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (65, 'hboaux4c,10,1a0aaaf2a38effcb,1,assistant_study,Consent,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (66, 'hboaux4c,10,1a0aaaf2a38effcb,2,assistant_study,Instructions,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (67, 'hboaux4c,10,1a0aaaf2a38effcb,4,assistant_study,Survey,1798894857,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (68, 'hboaux4c,11,4a27ff11bd66d117,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (69, 'hboaux4c,11,4a27ff11bd66d117,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (70, 'hboaux4c,11,4a27ff11bd66d117,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (71, 'hboaux4c,11,4a27ff11bd66d117,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (72, 'hboaux4c,12,5e559845fbae2051,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (73, 'hboaux4c,12,5e559845fbae2051,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (74, 'hboaux4c,12,5e559845fbae2051,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (75, 'hboaux4c,12,5e559845fbae2051,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (76, 'hboaux4c,13,23e8f08f9dec713e,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (77, 'hboaux4c,13,23e8f08f9dec713e,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (78, 'hboaux4c,13,23e8f08f9dec713e,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (79, 'hboaux4c,13,23e8f08f9dec713e,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (80, 'hboaux4c,14,afdd008213a0ac18,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (81, 'hboaux4c,14,afdd008213a0ac18,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (82, 'hboaux4c,14,afdd008213a0ac18,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (83, 'hboaux4c,14,afdd008213a0ac18,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (84, 'hboaux4c,15,e473990b195f8a15,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (85, 'hboaux4c,15,e473990b195f8a15,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (86, 'hboaux4c,15,e473990b195f8a15,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (87, 'hboaux4c,15,e473990b195f8a15,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (88, 'hboaux4c,16,c60a554c553d0915,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (89, 'hboaux4c,17,766ce58d804299d7,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (90, 'hboaux4c,17,766ce58d804299d7,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (91, 'hboaux4c,18,ce8f28fdfef222ef,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (92, 'hboaux4c,18,ce8f28fdfef222ef,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (93, 'hboaux4c,19,e2ac1a6c0d839ef9,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (94, 'hboaux4c,19,e2ac1a6c0d839ef9,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (95, 'hboaux4c,20,56ac201181bd2c4c,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (96, 'hboaux4c,20,56ac201181bd2c4c,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (97, 'hboaux4c,20,56ac201181bd2c4c,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (98, 'hboaux4c,21,a3916bdf173f4284,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (99, 'hboaux4c,21,a3916bdf173f4284,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (100, 'hboaux4c,21,a3916bdf173f4284,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (101, 'hboaux4c,22,52036ee6d44b30c4,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (102, 'hboaux4c,22,52036ee6d44b30c4,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (103, 'hboaux4c,22,52036ee6d44b30c4,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (104, 'hboaux4c,23,f8d9ee4be66c415a,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (105, 'hboaux4c,23,f8d9ee4be66c415a,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (106, 'hboaux4c,23,f8d9ee4be66c415a,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (107, 'hboaux4c,24,80fd5a3429a16dbe,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (108, 'hboaux4c,24,80fd5a3429a16dbe,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (109, 'hboaux4c,24,80fd5a3429a16dbe,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (110, 'hboaux4c,24,80fd5a3429a16dbe,4,assistant_study,Survey,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (111, 'hboaux4c,25,196d7e07d218dc02,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (112, 'hboaux4c,25,196d7e07d218dc02,1,assistant_study,Consent,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (113, 'hboaux4c,25,196d7e07d218dc02,2,assistant_study,Instructions,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (114, 'hboaux4c,26,e18be92c20061787,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (115, 'hboaux4c,27,c142446b1a4ad2e9,0,,InitializeParticipant,1798894858,1,0,0
');
INSERT INTO public.otree_participant VALUES (8, 'gAR9lC4=
', 2, 'p-ae1cae23a931', 6, '1.08', '', '2027-01-02 13:00:51.795763', NULL, NULL, 5, '[]', 'a96d33a16bc1b63a', 'xr4dk958', true, 1798894851, 1798894851, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (1, 'gAR9lC4=
', 1, NULL, 1, '0', '', NULL, NULL, NULL, 0, '[]', 'r8mdahg9', 'aeced5xp', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (2, 'gAR9lC4=
', 1, NULL, 2, '0', '', NULL, NULL, NULL, 0, '[]', 'c0041eded00071bc', 'aeced5xp', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (10, 'gAR9lC4=
', 2, NULL, 8, '0', '', NULL, NULL, NULL, 0, '[]', '299a2bd6f2d165fd', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (11, 'gAR9lC4=
', 2, NULL, 9, '0', '', NULL, NULL, NULL, 0, '[]', '585b0b01b7fdfc68', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (3, 'gAR9lC4=
', 2, 'p-49e11d1e7787', 1, '0', '', '2027-01-02 13:00:51.061751', NULL, NULL, 3, '[]', 'zoyvvhd9', 'xr4dk958', true, 1798894851, 1798894851, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (12, 'gAR9lC4=
', 2, NULL, 10, '0', '', NULL, NULL, NULL, 0, '[]', '9f2d73e844eac54f', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (4, 'gAR9lC4=
', 2, 'p-193668f22fb1', 2, '1.12', '', '2027-01-02 13:00:51.170194', NULL, NULL, 5, '[]', '5402138e8f241a5d', 'xr4dk958', true, 1798894851, 1798894851, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (13, 'gAR9lC4=
', 2, NULL, 11, '0', '', NULL, NULL, NULL, 0, '[]', '30100c2cb4d219cc', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (5, 'gAR9lC4=
', 2, 'p-74a326349e33', 3, '1.07', '', '2027-01-02 13:00:51.310276', NULL, NULL, 5, '[]', '7028d6218d2136ff', 'xr4dk958', true, 1798894851, 1798894851, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (14, 'gAR9lC4=
', 2, NULL, 12, '0', '', NULL, NULL, NULL, 0, '[]', 'ee287174c459882b', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (6, 'gAR9lC4=
', 2, 'p-2a5c4a3f29d9', 4, '1.15', '', '2027-01-02 13:00:51.455441', NULL, NULL, 5, '[]', '01e0d02d4c4df242', 'xr4dk958', true, 1798894851, 1798894851, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (15, 'gAR9lC4=
', 2, NULL, 13, '0', '', NULL, NULL, NULL, 0, '[]', '535095fabc1acc98', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (7, 'gAR9lC4=
', 2, 'p-65cdcef4a80d', 5, '1.04', '', '2027-01-02 13:00:51.643037', NULL, NULL, 5, '[]', '328c5fa666a11cdd', 'xr4dk958', true, 1798894851, 1798894851, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (16, 'gAR9lC4=
', 2, NULL, 14, '0', '', NULL, NULL, NULL, 0, '[]', 'c167213ea2ed269f', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (17, 'gAR9lC4=
', 2, NULL, 15, '0', '', NULL, NULL, NULL, 0, '[]', 'a43d36fc355b98c4', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (18, 'gAR9lC4=
', 2, NULL, 16, '0', '', NULL, NULL, NULL, 0, '[]', '61f1b41ef7742d85', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (19, 'gAR9lC4=
', 2, NULL, 17, '0', '', NULL, NULL, NULL, 0, '[]', 'd3211aacdde77eef', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (20, 'gAR9lC4=
', 2, NULL, 18, '0', '', NULL, NULL, NULL, 0, '[]', '842ad93c6c7f1860', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (21, 'gAR9lC4=
', 2, NULL, 19, '0', '', NULL, NULL, NULL, 0, '[]', '3a1da9ca2c5183d7', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (22, 'gAR9lC4=
', 2, NULL, 20, '0', '', NULL, NULL, NULL, 0, '[]', '526a74234703317b', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (23, 'gAR9lC4=
', 2, NULL, 21, '0', '', NULL, NULL, NULL, 0, '[]', 'b7001c704dc92643', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (24, 'gAR9lC4=
', 2, NULL, 22, '0', '', NULL, NULL, NULL, 0, '[]', '09c6fb9c71ff11dc', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (25, 'gAR9lC4=
', 2, NULL, 23, '0', '', NULL, NULL, NULL, 0, '[]', 'f3667d6f3c6ef7e5', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (26, 'gAR9lC4=
', 2, NULL, 24, '0', '', NULL, NULL, NULL, 0, '[]', '59470a284511e59b', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (27, 'gAR9lC4=
', 2, NULL, 25, '0', '', NULL, NULL, NULL, 0, '[]', 'bc62eade19af842a', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (28, 'gAR9lC4=
', 2, NULL, 26, '0', '', NULL, NULL, NULL, 0, '[]', 'e0977aed75169450', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (29, 'gAR9lC4=
', 2, NULL, 27, '0', '', NULL, NULL, NULL, 0, '[]', '467c6267bc7ffc09', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (30, 'gAR9lC4=
', 2, NULL, 28, '0', '', NULL, NULL, NULL, 0, '[]', 'f2f570c4834359de', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (31, 'gAR9lC4=
', 2, NULL, 29, '0', '', NULL, NULL, NULL, 0, '[]', 'a25c95b13a9e1178', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (32, 'gAR9lC4=
', 2, NULL, 30, '0', '', NULL, NULL, NULL, 0, '[]', '0a554f00f5417682', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (33, 'gAR9lC4=
', 2, NULL, 31, '0', '', NULL, NULL, NULL, 0, '[]', '39a139c023c471ee', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (34, 'gAR9lC4=
', 2, NULL, 32, '0', '', NULL, NULL, NULL, 0, '[]', 'baa669cd0b8ddd1f', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (35, 'gAR9lC4=
', 2, NULL, 33, '0', '', NULL, NULL, NULL, 0, '[]', 'e1ca19fbb31b520a', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (36, 'gAR9lC4=
', 2, NULL, 34, '0', '', NULL, NULL, NULL, 0, '[]', '7c3f4840edb2d889', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (37, 'gAR9lC4=
', 2, NULL, 35, '0', '', NULL, NULL, NULL, 0, '[]', '83e8c3b5c24db2a6', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (38, 'gAR9lC4=
', 2, NULL, 36, '0', '', NULL, NULL, NULL, 0, '[]', 'def5fbe69d91f809', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (39, 'gAR9lC4=
', 2, NULL, 37, '0', '', NULL, NULL, NULL, 0, '[]', 'c0b670547e38350c', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (40, 'gAR9lC4=
', 2, NULL, 38, '0', '', NULL, NULL, NULL, 0, '[]', '464adb1a1ab2c1e1', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (41, 'gAR9lC4=
', 2, NULL, 39, '0', '', NULL, NULL, NULL, 0, '[]', 'c573635026a4921c', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (42, 'gAR9lC4=
', 2, NULL, 40, '0', '', NULL, NULL, NULL, 0, '[]', '7549d15eb2b0d04a', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (43, 'gAR9lC4=
', 2, NULL, 41, '0', '', NULL, NULL, NULL, 0, '[]', '35aad4b71c4c6530', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (44, 'gAR9lC4=
', 2, NULL, 42, '0', '', NULL, NULL, NULL, 0, '[]', '364b5d575ec1f6ec', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (45, 'gAR9lC4=
', 2, NULL, 43, '0', '', NULL, NULL, NULL, 0, '[]', 'e68e4887a8a02312', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (46, 'gAR9lC4=
', 2, NULL, 44, '0', '', NULL, NULL, NULL, 0, '[]', '78624260586a047f', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (47, 'gAR9lC4=
', 2, NULL, 45, '0', '', NULL, NULL, NULL, 0, '[]', '5fd84d4e6b2836fc', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (48, 'gAR9lC4=
', 2, NULL, 46, '0', '', NULL, NULL, NULL, 0, '[]', '68cb201667793409', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (49, 'gAR9lC4=
', 2, NULL, 47, '0', '', NULL, NULL, NULL, 0, '[]', 'f366bb0b52f2102b', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (50, 'gAR9lC4=
', 2, NULL, 48, '0', '', NULL, NULL, NULL, 0, '[]', '46e06263fa1d9745', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (51, 'gAR9lC4=
', 2, NULL, 49, '0', '', NULL, NULL, NULL, 0, '[]', '2d31453c4b360321', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (52, 'gAR9lC4=
', 2, NULL, 50, '0', '', NULL, NULL, NULL, 0, '[]', '5334498121bb1e29', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (53, 'gAR9lC4=
', 2, NULL, 51, '0', '', NULL, NULL, NULL, 0, '[]', '8d023b9fadafdf8d', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (54, 'gAR9lC4=
', 2, NULL, 52, '0', '', NULL, NULL, NULL, 0, '[]', 'd4a6f3ffb267f664', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (55, 'gAR9lC4=
', 2, NULL, 53, '0', '', NULL, NULL, NULL, 0, '[]', '2e60e25c29cbfdd7', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (56, 'gAR9lC4=
', 2, NULL, 54, '0', '', NULL, NULL, NULL, 0, '[]', '855a3d50cf5cb0f3', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (57, 'gAR9lC4=
', 2, NULL, 55, '0', '', NULL, NULL, NULL, 0, '[]', 'e7350ab9bc4bfcf2', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (58, 'gAR9lC4=
', 2, NULL, 56, '0', '', NULL, NULL, NULL, 0, '[]', 'a5d07cfd053abe33', 'xr4dk958', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (9, 'gAR9lC4=
', 2, 'p-f195ad3fe836', 7, '1.12', '', '2027-01-02 13:00:51.964059', NULL, NULL, 5, '[]', 'dc4c1be4a5830a50', 'xr4dk958', true, 1798894852, 1798894852, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (60, 'gAR9lC4=
', 3, 'p-c0216e1711d1', 2, '1.14', '', '2027-01-02 13:00:54.623721', NULL, NULL, 5, '[]', '0a89bce02e8fb79b', 'hboaux4c', true, 1798894854, 1798894854, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (62, 'gAR9lC4=
', 3, 'p-a0bd971f48bb', 4, '1.09', '', '2027-01-02 13:00:56.287538', NULL, NULL, 5, '[]', '7042b27d16e2d044', 'hboaux4c', true, 1798894856, 1798894856, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (65, 'gAR9lC4=
', 3, 'p-6f8bde70b584', 7, '1.12', '', '2027-01-02 13:00:57.104529', NULL, NULL, 5, '[]', '57c286caf8cdb620', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (67, 'gAR9lC4=
', 3, 'p-4134ece61edc', 9, '1.08', '', '2027-01-02 13:00:57.238328', NULL, NULL, 5, '[]', '907fc51a9573005f', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (86, 'gAR9lC4=
', 3, NULL, 28, '0', '', NULL, NULL, NULL, 0, '[]', '06331c04f7e95c46', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (87, 'gAR9lC4=
', 3, NULL, 29, '0', '', NULL, NULL, NULL, 0, '[]', 'faafaf0e4c5f3235', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (88, 'gAR9lC4=
', 3, NULL, 30, '0', '', NULL, NULL, NULL, 0, '[]', 'c237eb9fb11e4018', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (89, 'gAR9lC4=
', 3, NULL, 31, '0', '', NULL, NULL, NULL, 0, '[]', 'c90c0984a2e28949', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (90, 'gAR9lC4=
', 3, NULL, 32, '0', '', NULL, NULL, NULL, 0, '[]', 'd6e26143b4007734', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (91, 'gAR9lC4=
', 3, NULL, 33, '0', '', NULL, NULL, NULL, 0, '[]', '9da1494dae6c9ca6', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (92, 'gAR9lC4=
', 3, NULL, 34, '0', '', NULL, NULL, NULL, 0, '[]', 'a37dfb111cea85df', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (93, 'gAR9lC4=
', 3, NULL, 35, '0', '', NULL, NULL, NULL, 0, '[]', '1109229fbcdf2d29', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (94, 'gAR9lC4=
', 3, NULL, 36, '0', '', NULL, NULL, NULL, 0, '[]', 'fe901aae37732862', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (95, 'gAR9lC4=
', 3, NULL, 37, '0', '', NULL, NULL, NULL, 0, '[]', 'be14dabd39814010', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (96, 'gAR9lC4=
', 3, NULL, 38, '0', '', NULL, NULL, NULL, 0, '[]', 'b787931ace87e59d', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (97, 'gAR9lC4=
', 3, NULL, 39, '0', '', NULL, NULL, NULL, 0, '[]', 'bee6b41e78a7afad', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (98, 'gAR9lC4=
', 3, NULL, 40, '0', '', NULL, NULL, NULL, 0, '[]', 'e2a6e93960e08812', 'hboaux4c', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (59, 'gAR9lC4=
', 3, 'p-3eb802d8e2ab', 1, '1.11', '', '2027-01-02 13:00:54.551801', NULL, NULL, 5, '[]', '0yu3fmzt', 'hboaux4c', true, 1798894854, 1798894854, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (61, 'gAR9lC4=
', 3, 'p-c532bfa0c3db', 3, '1.10', '', '2027-01-02 13:00:56.230755', NULL, NULL, 5, '[]', '95f5ff4cc2f366b2', 'hboaux4c', true, 1798894856, 1798894856, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (63, 'gAR9lC4=
', 3, 'p-e52066287601', 5, '1.15', '', '2027-01-02 13:00:56.986442', NULL, NULL, 5, '[]', 'd6ba69de3f23d668', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (64, 'gAR9lC4=
', 3, 'p-0e8890821f39', 6, '1.12', '', '2027-01-02 13:00:57.046343', NULL, NULL, 5, '[]', '7ddf01d499ef637b', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (66, 'gAR9lC4=
', 3, 'p-8477e0de6958', 8, '1.09', '', '2027-01-02 13:00:57.170712', NULL, NULL, 5, '[]', 'ef3c95600ba462d0', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (68, 'gAR9lC4=
', 3, 'p-f60f5e1f6f9e', 10, '1.09', '', '2027-01-02 13:00:57.866508', NULL, NULL, 5, '[]', '1a0aaaf2a38effcb', 'hboaux4c', true, 1798894857, 1798894857, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (69, 'gAR9lC4=
', 3, 'p-ea2bbd7c8b10', 11, '1.10', '', '2027-01-02 13:00:58.016752', NULL, NULL, 5, '[]', '4a27ff11bd66d117', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (72, 'gAR9lC4=
', 3, 'p-f4e3bb9fd433', 14, '1.11', '', '2027-01-02 13:00:58.332020', NULL, NULL, 5, '[]', 'afdd008213a0ac18', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (70, 'gAR9lC4=
', 3, 'p-1db8a2df7538', 12, '1.15', '', '2027-01-02 13:00:58.210507', NULL, NULL, 5, '[]', '5e559845fbae2051', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (71, 'gAR9lC4=
', 3, 'p-75baeaeb7aca', 13, '1.04', '', '2027-01-02 13:00:58.275648', NULL, NULL, 5, '[]', '23e8f08f9dec713e', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (76, 'gAR9lC4=
', 3, 'p-cd2464a526c1', 18, '0', '', '2027-01-02 13:00:58.553901', NULL, NULL, 2, '[]', 'ce8f28fdfef222ef', 'hboaux4c', true, 1798894858, 1798894858, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (73, 'gAR9lC4=
', 3, 'p-90e369c93ac2', 15, '1.15', '', '2027-01-02 13:00:58.389106', NULL, NULL, 5, '[]', 'e473990b195f8a15', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (74, 'gAR9lC4=
', 3, 'p-fc8b1dfcb259', 16, '0', '', '2027-01-02 13:00:58.448311', NULL, NULL, 1, '[]', 'c60a554c553d0915', 'hboaux4c', true, 1798894858, 1798894858, false, 'Consent', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (75, 'gAR9lC4=
', 3, 'p-35b2c7ff124c', 17, '0', '', '2027-01-02 13:00:58.464385', NULL, NULL, 5, '[]', '766ce58d804299d7', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (79, 'gAR9lC4=
', 3, 'p-50ce59ca65ea', 21, '0', '', '2027-01-02 13:00:58.624818', NULL, NULL, 3, '[]', 'a3916bdf173f4284', 'hboaux4c', true, 1798894858, 1798894858, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (77, 'gAR9lC4=
', 3, 'p-add723ce0331', 19, '0', '', '2027-01-02 13:00:58.574126', NULL, NULL, 2, '[]', 'e2ac1a6c0d839ef9', 'hboaux4c', true, 1798894858, 1798894858, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (78, 'gAR9lC4=
', 3, 'p-43faa6d09663', 20, '0', '', '2027-01-02 13:00:58.597472', NULL, NULL, 5, '[]', '56ac201181bd2c4c', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (80, 'gAR9lC4=
', 3, 'p-be108e2901f6', 22, '0', '', '2027-01-02 13:00:58.648741', NULL, NULL, 3, '[]', '52036ee6d44b30c4', 'hboaux4c', true, 1798894858, 1798894858, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (83, 'gAR9lC4=
', 3, 'p-31f297c3da1a', 25, '0', '', '2027-01-02 13:00:58.831497', NULL, NULL, 3, '[]', '196d7e07d218dc02', 'hboaux4c', true, 1798894858, 1798894858, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (81, 'gAR9lC4=
', 3, 'p-89a39853e9a8', 23, '0', '', '2027-01-02 13:00:58.697566', NULL, NULL, 4, '[]', 'f8d9ee4be66c415a', 'hboaux4c', true, 1798894858, 1798894858, false, 'Survey', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (82, 'gAR9lC4=
', 3, 'p-0ce2e5e5ed8c', 24, '1.07', '', '2027-01-02 13:00:58.754483', NULL, NULL, 5, '[]', '80fd5a3429a16dbe', 'hboaux4c', true, 1798894858, 1798894858, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (85, 'gAR9lC4=
', 3, 'preview', 27, '0', '', '2027-01-02 13:00:58.899607', NULL, NULL, 3, '[]', 'c142446b1a4ad2e9', 'hboaux4c', true, 1798894858, 1798894858, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (84, 'gAR9lC4=
', 3, 'preview', 26, '0', '', '2027-01-02 13:00:58.867294', NULL, NULL, 3, '[]', 'e18be92c20061787', 'hboaux4c', true, 1798894858, 1798894858, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_session VALUES (1, 'gAR9lC4=
', 'gASVPQEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwIcHJhY3RpY2WUjAxkaXNwbGF5X25hbWWUjBFQcmFjdGljZSAodW5wYWlkKZSMDGFwcF9zZXF1ZW5jZZRdlIwPYXNzaXN0YW50X3N0dWR5lGF1Lg==
', '', 'aeced5xp', NULL, NULL, false, true, NULL, '', false, NULL, 'dusipasa', false, 'assistant_study', '1', 2, 1798894849);
INSERT INTO public.otree_session VALUES (2, 'gAR9lC4=
', 'gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFcGlsb3SUjAxkaXNwbGF5X25hbWWUjApQYWlkIHBpbG90lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
', '', 'xr4dk958', NULL, NULL, false, true, NULL, '', false, NULL, 'bodoruli', false, 'assistant_study', '1', 56, 1798894850);
INSERT INTO public.otree_session VALUES (3, 'gAR9lC4=
', 'gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
', '', 'hboaux4c', NULL, NULL, false, true, NULL, '', false, NULL, 'revofugi', false, 'assistant_study', '1', 40, 1798894853);
SELECT pg_catalog.setval('public.assistant_study_fielding_id_seq', 3, true);
SELECT pg_catalog.setval('public.assistant_study_group_id_seq', 3, true);
SELECT pg_catalog.setval('public.assistant_study_guess_id_seq', 297, true);
SELECT pg_catalog.setval('public.assistant_study_player_id_seq', 98, true);
SELECT pg_catalog.setval('public.assistant_study_subsession_id_seq', 3, true);
SELECT pg_catalog.setval('public.otree_chatmessage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgbatwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgroupwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedsubsessionwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_pagetimebatch_id_seq', 115, true);
SELECT pg_catalog.setval('public.otree_participant_id_seq', 98, true);
SELECT pg_catalog.setval('public.otree_participantvarsfromrest_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_roomtosession_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_session_id_seq', 3, true);
SELECT pg_catalog.setval('public.otree_taskqueuemessage_id_seq', 1, false);
ALTER TABLE ONLY public.assistant_study_batch
    ADD CONSTRAINT assistant_study_batch_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.assistant_study_fielding
    ADD CONSTRAINT assistant_study_fielding_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.assistant_study_fielding
    ADD CONSTRAINT assistant_study_fielding_session_id_key UNIQUE (session_id);
ALTER TABLE ONLY public.assistant_study_group
    ADD CONSTRAINT assistant_study_group_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.assistant_study_guess
    ADD CONSTRAINT assistant_study_guess_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.assistant_study_guess
    ADD CONSTRAINT assistant_study_guess_player_id_position_key UNIQUE (player_id, "position");
ALTER TABLE ONLY public.assistant_study_lab_code
    ADD CONSTRAINT assistant_study_lab_code_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.assistant_study_login
    ADD CONSTRAINT assistant_study_login_pkey PRIMARY KEY (token);
ALTER TABLE ONLY public.assistant_study_payment
    ADD CONSTRAINT assistant_study_payment_pkey PRIMARY KEY (player_id, purpose);
ALTER TABLE ONLY public.assistant_study_player
    ADD CONSTRAINT assistant_study_player_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.assistant_study_subsession
    ADD CONSTRAINT assistant_study_subsession_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_chatmessage
    ADD CONSTRAINT otree_chatmessage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_completedgbatwaitpage
    ADD CONSTRAINT otree_completedgbatwaitpage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_completedgroupwaitpage
    ADD CONSTRAINT otree_completedgroupwaitpage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_completedsubsessionwaitpage
    ADD CONSTRAINT otree_completedsubsessionwaitpage_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_pagetimebatch
    ADD CONSTRAINT otree_pagetimebatch_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_participant
    ADD CONSTRAINT otree_participant_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_participantvarsfromrest
    ADD CONSTRAINT otree_participantvarsfromrest_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_roomtosession
    ADD CONSTRAINT otree_roomtosession_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_roomtosession
    ADD CONSTRAINT otree_roomtosession_room_name_key UNIQUE (room_name);
ALTER TABLE ONLY public.otree_session
    ADD CONSTRAINT otree_session_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.otree_taskqueuemessage
    ADD CONSTRAINT otree_taskqueuemessage_pkey PRIMARY KEY (id);
CREATE INDEX ix_assistant_study_group_id_in_subsession ON public.assistant_study_group USING btree (id_in_subsession);
CREATE INDEX ix_assistant_study_group_round_number ON public.assistant_study_group USING btree (round_number);
CREATE INDEX ix_assistant_study_player_id_in_group ON public.assistant_study_player USING btree (id_in_group);
CREATE INDEX ix_assistant_study_player_round_number ON public.assistant_study_player USING btree (round_number);
CREATE INDEX ix_assistant_study_subsession_round_number ON public.assistant_study_subsession USING btree (round_number);
CREATE INDEX ix_otree_participant__index_in_pages ON public.otree_participant USING btree (_index_in_pages);
CREATE UNIQUE INDEX ix_otree_participant_code ON public.otree_participant USING btree (code);
CREATE INDEX ix_otree_participant_visited ON public.otree_participant USING btree (visited);
CREATE INDEX ix_otree_session__anonymous_code ON public.otree_session USING btree (_anonymous_code);
CREATE INDEX ix_otree_session_archived ON public.otree_session USING btree (archived);
CREATE UNIQUE INDEX ix_otree_session_code ON public.otree_session USING btree (code);
CREATE UNIQUE INDEX paid_once ON public.assistant_study_player USING btree (prolific_id) WHERE ((kind)::text = 'paid'::text);
CREATE INDEX player_by_participant ON public.assistant_study_player USING btree (participant_id);
CREATE INDEX player_by_prolific_id ON public.assistant_study_player USING btree (prolific_id);
CREATE INDEX unused_slots ON public.assistant_study_player USING btree (session_id, id) WHERE (kind IS NULL);
ALTER TABLE ONLY public.assistant_study_fielding
    ADD CONSTRAINT assistant_study_fielding_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_group
    ADD CONSTRAINT assistant_study_group_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_group
    ADD CONSTRAINT assistant_study_group_subsession_id_fkey FOREIGN KEY (subsession_id) REFERENCES public.assistant_study_subsession(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_guess
    ADD CONSTRAINT assistant_study_guess_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.assistant_study_player(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_lab_code
    ADD CONSTRAINT assistant_study_lab_code_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_payment
    ADD CONSTRAINT assistant_study_payment_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.assistant_study_player(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_player
    ADD CONSTRAINT assistant_study_player_group_id_fkey FOREIGN KEY (group_id) REFERENCES public.assistant_study_group(id);
ALTER TABLE ONLY public.assistant_study_player
    ADD CONSTRAINT assistant_study_player_participant_id_fkey FOREIGN KEY (participant_id) REFERENCES public.otree_participant(id);
ALTER TABLE ONLY public.assistant_study_player
    ADD CONSTRAINT assistant_study_player_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_player
    ADD CONSTRAINT assistant_study_player_subsession_id_fkey FOREIGN KEY (subsession_id) REFERENCES public.assistant_study_subsession(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.assistant_study_subsession
    ADD CONSTRAINT assistant_study_subsession_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_chatmessage
    ADD CONSTRAINT otree_chatmessage_participant_id_fkey FOREIGN KEY (participant_id) REFERENCES public.otree_participant(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_completedgbatwaitpage
    ADD CONSTRAINT otree_completedgbatwaitpage_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_completedgroupwaitpage
    ADD CONSTRAINT otree_completedgroupwaitpage_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_completedsubsessionwaitpage
    ADD CONSTRAINT otree_completedsubsessionwaitpage_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_participant
    ADD CONSTRAINT otree_participant_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.otree_roomtosession
    ADD CONSTRAINT otree_roomtosession_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.otree_session(id) ON DELETE CASCADE;
