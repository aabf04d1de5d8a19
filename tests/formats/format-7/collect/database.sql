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
INSERT INTO public.assistant_study_batch VALUES ('bonus-001', 'bonus', '777777777777777777777777', 'issued', 1798894907.327353, '', '9e5d0031a843fe1c510f7886250b0456');
INSERT INTO public.assistant_study_batch VALUES ('approve-001', 'approve', '777777777777777777777777', 'issued', 1798894907.3606339, '', '8678e8a2387208791473a252cf725111');
INSERT INTO public.assistant_study_fielding VALUES (1, 1, 'n3qf1ear', 'paid', 'collect', false, 140, 131, true, '', true, '{"prolific":{"places":400,"base_pay":"1.25","minutes":6,"fee":"0.333","codes":{"finished":"TESTED77","declined":"NOTEST77","failed_check":""},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Take a short math test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"test":{"seconds":300,"questions":[{"text":"A baker packs 8 rolls in each bag. How many bags does she need for 104 rolls?","choices":null,"answer":"13"},{"text":"Which of these numbers is the largest?","choices":["0.62","3/5","5/8","7/12"],"answer":"5/8"},{"text":"After a discount of 25%, a lamp costs 48 coins. How many coins did it cost before the discount?","choices":null,"answer":"64"},{"text":"The average of five numbers is 14. When one of them is removed, the average of the rest is 12. Which number was removed?","choices":null,"answer":"22"},{"text":"A drawer holds 3 green socks and 2 grey ones. You take two without looking. What is the chance that both are green?","choices":["3 in 10","9 in 25","2 in 5","1 in 2","3 in 5"],"answer":"3 in 10"},{"text":"A cyclist rides up a hill at 10 km an hour, and back down the same road at 30 km an hour. What is the average speed for the whole ride, in km an hour?","choices":null,"answer":"15"}]},"test_name":"math test","rule":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"declared":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2}}', '');
INSERT INTO public.assistant_study_format VALUES (7);
INSERT INTO public.assistant_study_group VALUES (1, 1, 1, 1, 1);
INSERT INTO public.assistant_study_login VALUES ('7a8f70045f898facbc0797cfce0fe7a0427896e1d251656693645cde70e4f2b7', 1800104497);
INSERT INTO public.assistant_study_payment VALUES (1, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (2, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (3, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (4, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (5, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (6, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (7, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (8, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (9, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (10, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (11, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (12, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (13, 'bonus', 'bonus-001', '0.60');
INSERT INTO public.assistant_study_payment VALUES (14, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (15, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (16, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (17, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (18, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (19, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (20, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (21, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (22, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (23, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (24, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (25, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (26, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (27, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (29, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (30, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (31, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (32, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (33, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (34, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (35, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (36, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (37, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (38, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (39, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (40, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (41, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (42, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (43, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (44, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (45, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (46, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (47, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (48, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (49, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (50, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (51, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (53, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (54, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (55, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (56, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (57, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (58, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (59, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (60, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (61, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (62, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (63, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (64, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (65, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (66, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (68, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (69, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (70, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (71, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (72, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (73, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (74, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (75, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (76, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (77, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (78, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (79, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (80, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (81, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (82, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (83, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (84, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (85, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (86, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (87, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (88, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (89, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (90, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (91, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (92, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (93, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (94, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (95, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (96, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (97, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (98, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (99, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (100, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (101, 'bonus', 'bonus-001', '0.60');
INSERT INTO public.assistant_study_payment VALUES (102, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (103, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (104, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (105, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (106, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (107, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (108, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (109, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (110, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (111, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (112, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (113, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (114, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (115, 'bonus', 'bonus-001', '0.50');
INSERT INTO public.assistant_study_payment VALUES (116, 'bonus', 'bonus-001', '0.30');
INSERT INTO public.assistant_study_payment VALUES (117, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (118, 'bonus', 'bonus-001', '0.40');
INSERT INTO public.assistant_study_payment VALUES (119, 'bonus', 'bonus-001', '0.20');
INSERT INTO public.assistant_study_payment VALUES (120, 'bonus', 'bonus-001', '0.10');
INSERT INTO public.assistant_study_payment VALUES (1, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (2, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (3, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (4, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (5, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (6, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (7, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (8, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (9, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (10, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (11, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (12, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (13, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (14, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (15, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (16, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (17, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (18, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (19, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (20, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (21, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (22, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (23, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (24, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (25, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (26, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (27, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (28, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (29, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (30, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (31, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (32, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (33, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (34, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (35, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (36, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (37, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (38, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (39, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (40, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (41, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (42, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (43, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (44, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (45, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (46, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (47, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (48, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (49, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (50, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (51, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (52, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (53, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (54, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (55, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (56, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (57, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (58, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (59, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (60, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (61, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (62, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (63, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (64, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (65, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (66, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (67, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (68, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (69, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (70, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (71, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (72, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (73, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (74, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (75, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (76, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (77, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (78, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (79, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (80, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (81, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (82, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (83, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (84, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (85, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (86, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (87, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (88, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (89, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (90, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (91, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (92, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (93, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (94, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (95, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (96, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (97, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (98, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (99, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (100, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (101, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (102, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (103, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (104, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (105, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (106, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (107, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (108, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (109, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (110, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (111, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (112, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (113, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (114, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (115, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (116, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (117, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (118, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (119, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_payment VALUES (120, 'approve', 'approve-001', '1.25');
INSERT INTO public.assistant_study_player VALUES (10, 10, '0', 1, '', 'paid', 'finished', false, 'p-585f7ffe74fc', '6af455b4fcfa02bf4693cfff', '777777777777777777777777', '6ad5cd893bc08463507e8e36', '6af455b4fcfa02bf4693cfff', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 46, "education": "degree"}', 1798894898.7480705, 1798894898.7670422, 1798894898.772286, 1798894898.8323412, 1798894898.8323412, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 10, 1);
INSERT INTO public.assistant_study_player VALUES (16, 16, '0', 1, '', 'paid', 'finished', false, 'p-f1b9ea28396a', '6adf35921f1b89f6d9560697', '777777777777777777777777', '6ad73625607e747881ed1a38', '6adf35921f1b89f6d9560697', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 22, "education": "no_degree"}', 1798894899.2743032, 1798894899.2868767, 1798894899.292214, 1798894899.3297043, 1798894899.3297043, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 16, 1);
INSERT INTO public.assistant_study_player VALUES (22, 22, '0', 1, '', 'paid', 'finished', false, 'p-d0974b3391df', '6ab6e674dacbfc15c646a761', '777777777777777777777777', '6aa2ae8bdc194ac061dd6ccb', '6ab6e674dacbfc15c646a761', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 32, "education": "degree"}', 1798894899.7853296, 1798894899.7912238, 1798894899.7965314, 1798894899.8462627, 1798894899.8462627, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 22, 1);
INSERT INTO public.assistant_study_player VALUES (27, 27, '0', 1, '', 'paid', 'finished', false, 'p-e0ecb51597db', '6ad62fea39ab8485956bf4b9', '777777777777777777777777', '6a28af61f39820310877d978', '6ad62fea39ab8485956bf4b9', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 79, "education": "degree"}', 1798894900.1572993, 1798894900.1671965, 1798894900.1716955, 1798894900.2047083, 1798894900.2047083, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 27, 1);
INSERT INTO public.assistant_study_player VALUES (33, 33, '0', 1, '', 'paid', 'finished', false, 'p-d642814eca27', '6a5ce707e00a7df10a6df5dd', '777777777777777777777777', '6a062b5e1db4b72c8a43fc0e', '6a5ce707e00a7df10a6df5dd', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 61, "education": "no_degree"}', 1798894900.7272356, 1798894900.732098, 1798894900.736469, 1798894900.7750633, 1798894900.7750633, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 33, 1);
INSERT INTO public.assistant_study_player VALUES (39, 39, '0', 1, '', 'paid', 'finished', false, 'p-b322cf32e6b4', '6ad70d1040bca444008360b1', '777777777777777777777777', '6a43d95addac3fb0b4a52038', '6ad70d1040bca444008360b1', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 28, "education": "degree"}', 1798894901.1356153, 1798894901.1410007, 1798894901.1459723, 1798894901.1838303, 1798894901.1838303, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 39, 1);
INSERT INTO public.assistant_study_player VALUES (44, 44, '0', 1, '', 'paid', 'finished', false, 'p-ff9235243cec', '6aa51d5df8e47ede7704782f', '777777777777777777777777', '6a88431914e27ee9f15dfa96', '6aa51d5df8e47ede7704782f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 22, "education": "no_degree"}', 1798894901.573871, 1798894901.5875754, 1798894901.5973406, 1798894901.6311383, 1798894901.6311383, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 44, 1);
INSERT INTO public.assistant_study_player VALUES (50, 50, '0', 1, '', 'paid', 'finished', false, 'p-2e0dafaa2ffd', '6aeaaebf78166620b591d4fb', '777777777777777777777777', '6a8d5ca3f642dbdb2145b701', '6aeaaebf78166620b591d4fb', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 28, "education": "degree"}', 1798894902.0443387, 1798894902.0595036, 1798894902.064695, 1798894902.1012504, 1798894902.1012504, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 50, 1);
INSERT INTO public.assistant_study_player VALUES (56, 56, '0', 1, '', 'paid', 'finished', false, 'p-23f6a3e31011', '6aeabba02c570b6346dc4d5a', '777777777777777777777777', '6a0eafa456a81f1cad77720a', '6aeabba02c570b6346dc4d5a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 19, "education": "degree"}', 1798894902.4766939, 1798894902.481987, 1798894902.4864862, 1798894902.5364785, 1798894902.5364785, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 56, 1);
INSERT INTO public.assistant_study_player VALUES (61, 61, '0', 1, '', 'paid', 'finished', false, 'p-328720f8350c', '6a70a0dd6f26555e5c60e7bc', '777777777777777777777777', '6adc445b2ae78bc7b7ab6aa7', '6a70a0dd6f26555e5c60e7bc', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 40, "education": "degree"}', 1798894902.8556213, 1798894902.862673, 1798894902.869483, 1798894902.9040449, 1798894902.9040449, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 61, 1);
INSERT INTO public.assistant_study_player VALUES (67, 67, '0', 1, '', 'paid', 'finished', false, 'p-7b09cdc3ee8a', '6a9c66c188b545fd6e257575', '777777777777777777777777', '6ade04f389f1e50d988d49ec', '6a9c66c188b545fd6e257575', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.0', '{"q1": 12, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 25, "education": "no_degree"}', 1798894903.2611682, 1798894903.2707176, 1798894903.2869477, 1798894903.3189762, 1798894903.3189762, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 67, 1);
INSERT INTO public.assistant_study_player VALUES (72, 72, '0', 1, '', 'paid', 'finished', false, 'p-1123dace8b0e', '6a75d90112714218847128f9', '777777777777777777777777', '6a11bdbb2802c429303ccf83', '6a75d90112714218847128f9', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 33, "education": "no_degree"}', 1798894903.573949, 1798894903.5791357, 1798894903.5836463, 1798894903.6303484, 1798894903.6303484, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 72, 1);
INSERT INTO public.assistant_study_player VALUES (78, 78, '0', 1, '', 'paid', 'finished', false, 'p-f49ff034934f', '6a786e6bb5590345521b3a66', '777777777777777777777777', '6a9b6bd825df9529ac263fd5', '6a786e6bb5590345521b3a66', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "male", "age": 59, "education": "degree"}', 1798894903.9258113, 1798894903.9318674, 1798894903.9389179, 1798894903.975392, 1798894903.975392, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 78, 1);
INSERT INTO public.assistant_study_player VALUES (84, 84, '0', 1, '', 'paid', 'finished', false, 'p-b4111dc7ac94', '6ac96d75a9b6773f91e13ca2', '777777777777777777777777', '6ac1cd89ae842d19391c2f9b', '6ac96d75a9b6773f91e13ca2', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 29, "education": "degree"}', 1798894904.305611, 1798894904.3223228, 1798894904.3328693, 1798894904.4306479, 1798894904.4306479, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 84, 1);
INSERT INTO public.assistant_study_player VALUES (89, 89, '0', 1, '', 'paid', 'finished', false, 'p-ca069da467cc', '6a5805a306baf507a97e450f', '777777777777777777777777', '6abafe9c15b6491b6d5fcd00', '6a5805a306baf507a97e450f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 34, "education": "degree"}', 1798894904.707292, 1798894904.7121966, 1798894904.7167552, 1798894904.7485604, 1798894904.7485604, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 89, 1);
INSERT INTO public.assistant_study_player VALUES (95, 95, '0', 1, '', 'paid', 'finished', false, 'p-594891e00e9b', '6a25ec4e2bc6e8f3a0dc4ec3', '777777777777777777777777', '6a50020e975d95b01f30a811', '6a25ec4e2bc6e8f3a0dc4ec3', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 67, "education": "no_degree"}', 1798894905.1854568, 1798894905.1912904, 1798894905.1959236, 1798894905.2338972, 1798894905.2338972, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 95, 1);
INSERT INTO public.assistant_study_player VALUES (135, 135, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 135, 1);
INSERT INTO public.assistant_study_player VALUES (136, 136, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 136, 1);
INSERT INTO public.assistant_study_player VALUES (137, 137, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 137, 1);
INSERT INTO public.assistant_study_player VALUES (138, 138, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 138, 1);
INSERT INTO public.assistant_study_player VALUES (139, 139, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 139, 1);
INSERT INTO public.assistant_study_player VALUES (140, 140, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 140, 1);
INSERT INTO public.assistant_study_player VALUES (3, 3, '0', 1, '', 'paid', 'finished', false, 'p-7482497c4fa0', '6af720e4a5b76ec90216e03c', '777777777777777777777777', '6a01cc856302f1ea4a0f9c7c', '6af720e4a5b76ec90216e03c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 82, "education": "degree"}', 1798894898.1729858, 1798894898.1795747, 1798894898.1844041, 1798894898.2246504, 1798894898.2246504, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 3, 1);
INSERT INTO public.assistant_study_player VALUES (4, 4, '0', 1, '', 'paid', 'finished', false, 'p-3296dfba7a7f', '6ac783d4f29c514bff5e949f', '777777777777777777777777', '6ab76e6dfcca8f973faa8e50', '6ac783d4f29c514bff5e949f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 50, "education": "degree"}', 1798894898.2355318, 1798894898.2416477, 1798894898.2465084, 1798894898.2869644, 1798894898.2869644, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 4, 1);
INSERT INTO public.assistant_study_player VALUES (2, 2, '0', 1, '', 'paid', 'finished', false, 'p-84122899a38e', '6aaa868eddc2b8f91ca02dfb', '777777777777777777777777', '6a477b0ca5aabb35ec41b30d', '6aaa868eddc2b8f91ca02dfb', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 69, "education": "no_degree"}', 1798894898.1056814, 1798894898.1188445, 1798894898.1247287, 1798894898.161747, 1798894898.161747, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 2, 1);
INSERT INTO public.assistant_study_player VALUES (1, 1, '0', 1, '', 'paid', 'finished', false, 'p-95574c9f6823', '6a255294503b0733bde55452', '777777777777777777777777', '6a173e3a2ce879438683799a', '6a255294503b0733bde55452', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 71, "education": "degree"}', 1798894898.0307178, 1798894898.0403223, 1798894898.0482295, 1798894898.0952473, 1798894898.0952473, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 1, 1);
INSERT INTO public.assistant_study_player VALUES (7, 7, '0', 1, '', 'paid', 'finished', false, 'p-64c18c18eeae', '6aa074e808cdd863543a479f', '777777777777777777777777', '6a89ff548713dd18829586f1', '6aa074e808cdd863543a479f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 74, "education": "no_degree"}', 1798894898.4407516, 1798894898.4621985, 1798894898.4745355, 1798894898.564312, 1798894898.564312, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 7, 1);
INSERT INTO public.assistant_study_player VALUES (5, 5, '0', 1, '', 'paid', 'finished', false, 'p-6566b6328142', '6a3d5191d685e36ad89ab457', '777777777777777777777777', '6a49ce1846c4b78e35661a03', '6a3d5191d685e36ad89ab457', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 60, "education": "no_degree"}', 1798894898.299863, 1798894898.3056679, 1798894898.3105073, 1798894898.34697, 1798894898.34697, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 5, 1);
INSERT INTO public.assistant_study_player VALUES (9, 9, '0', 1, '', 'paid', 'finished', false, 'p-c7714a2db17b', '6af47fe58ebda27d4745c4cc', '777777777777777777777777', '6ad9e5daf68db9f9847d6422', '6af47fe58ebda27d4745c4cc', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 60, "education": "degree"}', 1798894898.6686068, 1798894898.676549, 1798894898.6818056, 1798894898.736248, 1798894898.736248, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 9, 1);
INSERT INTO public.assistant_study_player VALUES (6, 6, '0', 1, '', 'paid', 'finished', false, 'p-5cd5fa5acfe9', '6ad49690c89b56578b5f91a5', '777777777777777777777777', '6aa37bfbeab79e8251590efd', '6ad49690c89b56578b5f91a5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 73, "education": "no_degree"}', 1798894898.3588994, 1798894898.3657575, 1798894898.37961, 1798894898.4241061, 1798894898.4241061, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 6, 1);
INSERT INTO public.assistant_study_player VALUES (8, 8, '0', 1, '', 'paid', 'finished', false, 'p-d78524134579', '6a009a88c3e93504f1e9ac9c', '777777777777777777777777', '6ad055664abfc28690b91fba', '6a009a88c3e93504f1e9ac9c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 29, "education": "no_degree"}', 1798894898.5760336, 1798894898.5864627, 1798894898.5982225, 1798894898.6550548, 1798894898.6550548, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 8, 1);
INSERT INTO public.assistant_study_player VALUES (99, 99, '0', 1, '', 'paid', 'finished', false, 'p-f93808ed0edd', '6a2e51c12582ca7bf71a7896', '777777777777777777777777', '6a74c3a09d822020cd653d32', '6a2e51c12582ca7bf71a7896', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 76, "education": "no_degree"}', 1798894905.5105288, 1798894905.5218112, 1798894905.5268536, 1798894905.5636246, 1798894905.5636246, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 99, 1);
INSERT INTO public.assistant_study_player VALUES (105, 105, '0', 1, '', 'paid', 'finished', false, 'p-1f0be04afb2e', '6a7ec76f51149bdc79d70b3a', '777777777777777777777777', '6ab48c58c265f850d98c537d', '6a7ec76f51149bdc79d70b3a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 73, "education": "no_degree"}', 1798894905.9287162, 1798894905.9336479, 1798894905.9379053, 1798894905.972778, 1798894905.972778, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 105, 1);
INSERT INTO public.assistant_study_player VALUES (110, 110, '0', 1, '', 'paid', 'finished', false, 'p-a900a7a3aebc', '6a6b637afb1aa252e5f1ccc5', '777777777777777777777777', '6ab7ef8df3b25edfcf0dcf52', '6a6b637afb1aa252e5f1ccc5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 55, "education": "no_degree"}', 1798894906.3194647, 1798894906.3363857, 1798894906.347427, 1798894906.3878193, 1798894906.3878193, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 110, 1);
INSERT INTO public.assistant_study_player VALUES (116, 116, '0', 1, '', 'paid', 'finished', false, 'p-f2ce0b2030cf', '6af8dfa4e05def4fb3ab8939', '777777777777777777777777', '6af31ab3468e26b39d45a126', '6af8dfa4e05def4fb3ab8939', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 46, "education": "no_degree"}', 1798894906.6856854, 1798894906.690588, 1798894906.6976798, 1798894906.7329905, 1798894906.7329905, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 116, 1);
INSERT INTO public.assistant_study_player VALUES (122, 122, '0', 1, '', 'paid', 'finished', false, 'p-85b90233ec86', '6a436739625550bba5fd27d8', '777777777777777777777777', '6aa78f7e9630bc1235dfff63', '6a436739625550bba5fd27d8', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 66, "education": "no_degree"}', 1798894907.694393, 1798894907.7074833, 1798894907.7188475, 1798894907.8385592, 1798894907.8385592, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 122, 1);
INSERT INTO public.assistant_study_player VALUES (127, 127, '0', 1, '', 'paid', 'finished', false, 'p-d63a7c664cbc', '6acbc7585d6f0c313db4edd0', '777777777777777777777777', '6a26d5a10ca2ee992c96c830', '6acbc7585d6f0c313db4edd0', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 84, "education": "degree"}', 1798894908.0875432, 1798894908.093971, 1798894908.1031406, 1798894908.138282, 1798894908.138282, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 127, 1);
INSERT INTO public.assistant_study_player VALUES (132, 132, '0', 1, '', 'paid', 'arrived', false, 'p-322682d76736', '6a632584a3c653b1dfb406dc', '777777777777777777777777', '6ac8114a57f6367f71c4fb9d', '6a632584a3c653b1dfb406dc', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894908.530599, NULL, NULL, NULL, 1798894908.530599, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 132, 1);
INSERT INTO public.assistant_study_player VALUES (23, 23, '0', 1, '', 'paid', 'finished', false, 'p-967a150d5978', '6a1bd4ec6b0ffafd4181a52c', '777777777777777777777777', '6a1173d302a7ef5e617b33fb', '6a1bd4ec6b0ffafd4181a52c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 72, "education": "degree"}', 1798894899.85984, 1798894899.8726635, 1798894899.8795345, 1798894899.9424436, 1798894899.9424436, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 23, 1);
INSERT INTO public.assistant_study_player VALUES (11, 11, '0', 1, '', 'paid', 'finished', false, 'p-b75ff9a5f852', '6a052a53bac7b700630bac5a', '777777777777777777777777', '6ae89e2a098413b0fea405e5', '6a052a53bac7b700630bac5a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 29, "education": "degree"}', 1798894898.8478587, 1798894898.8543582, 1798894898.862677, 1798894898.9163806, 1798894898.9163806, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 11, 1);
INSERT INTO public.assistant_study_player VALUES (20, 20, '0', 1, '', 'paid', 'finished', false, 'p-f18b792ccecc', '6a5ffe431fd54c6adf737b19', '777777777777777777777777', '6aca17b49a17ab5d10a02584', '6a5ffe431fd54c6adf737b19', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 28, "education": "no_degree"}', 1798894899.557659, 1798894899.5631328, 1798894899.5680175, 1798894899.6385803, 1798894899.6385803, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 20, 1);
INSERT INTO public.assistant_study_player VALUES (14, 14, '0', 1, '', 'paid', 'finished', false, 'p-a55b793cf626', '6af514663bcca32ff84d6eee', '777777777777777777777777', '6a1e588bf9dd18c112bea0f2', '6af514663bcca32ff84d6eee', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "male", "age": 74, "education": "degree"}', 1798894899.0816522, 1798894899.0907922, 1798894899.0978887, 1798894899.1508157, 1798894899.1508157, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 14, 1);
INSERT INTO public.assistant_study_player VALUES (15, 15, '0', 1, '', 'paid', 'finished', false, 'p-e17869adde6a', '6aaf7043ecaea90975af2938', '777777777777777777777777', '6ac104a8291dd8d8867d47db', '6aaf7043ecaea90975af2938', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 48, "education": "no_degree"}', 1798894899.165332, 1798894899.1753628, 1798894899.1819377, 1798894899.2639604, 1798894899.2639604, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 15, 1);
INSERT INTO public.assistant_study_player VALUES (21, 21, '0', 1, '', 'paid', 'finished', false, 'p-fc8fe9575475', '6a50675e5a71063c95413cd3', '777777777777777777777777', '6ae27327c6f8090473004a80', '6a50675e5a71063c95413cd3', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 60, "education": "degree"}', 1798894899.6627505, 1798894899.682805, 1798894899.704773, 1798894899.7729437, 1798894899.7729437, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 21, 1);
INSERT INTO public.assistant_study_player VALUES (18, 18, '0', 1, '', 'paid', 'finished', false, 'p-526d3b117468', '6a47ac5dbc13b5059a755af7', '777777777777777777777777', '6a267d203e0aa97765da8475', '6a47ac5dbc13b5059a755af7', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 85, "education": "no_degree"}', 1798894899.4214334, 1798894899.4285283, 1798894899.4340916, 1798894899.4775183, 1798894899.4775183, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 18, 1);
INSERT INTO public.assistant_study_player VALUES (12, 12, '0', 1, '', 'paid', 'finished', false, 'p-de003c84a39d', '6aabda0500abc7cd569a6ce6', '777777777777777777777777', '6a018188384f80f05365f333', '6aabda0500abc7cd569a6ce6', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 31, "education": "no_degree"}', 1798894898.9337246, 1798894898.9400525, 1798894898.9471085, 1798894898.9940429, 1798894898.9940429, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 12, 1);
INSERT INTO public.assistant_study_player VALUES (26, 26, '0', 1, '', 'paid', 'finished', false, 'p-170574a18cf1', '6a744d4f4c7473ab902da96e', '777777777777777777777777', '6a18af49165cbbbf8d0da06c', '6a744d4f4c7473ab902da96e', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 22, "education": "degree"}', 1798894900.1030142, 1798894900.1119566, 1798894900.116295, 1798894900.148338, 1798894900.148338, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 26, 1);
INSERT INTO public.assistant_study_player VALUES (24, 24, '0', 1, '', 'paid', 'finished', false, 'p-22fd78cba53c', '6afa5c5bdc07284a2e2abf42', '777777777777777777777777', '6a63b6c096970951af7fac98', '6afa5c5bdc07284a2e2abf42', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 23, "education": "degree"}', 1798894899.9547765, 1798894899.9613845, 1798894899.9676907, 1798894900.0179243, 1798894900.0179243, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 24, 1);
INSERT INTO public.assistant_study_player VALUES (17, 17, '0', 1, '', 'paid', 'finished', false, 'p-1e9705e4cfd0', '6a07dfde815bd864844eed88', '777777777777777777777777', '6ac4429f8a146a5b94ccc5f2', '6a07dfde815bd864844eed88', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 34, "education": "degree"}', 1798894899.340326, 1798894899.3502872, 1798894899.3562524, 1798894899.4047587, 1798894899.4047587, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 17, 1);
INSERT INTO public.assistant_study_player VALUES (13, 13, '0', 1, '', 'paid', 'finished', false, 'p-553f20ac73d0', '6ad4df25499df9224038c5ee', '777777777777777777777777', '6a07d88498b082bcd4500b3b', '6ad4df25499df9224038c5ee', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.6', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 15, "gender": "female", "age": 60, "education": "degree"}', 1798894899.003566, 1798894899.0103357, 1798894899.0163262, 1798894899.0658445, 1798894899.0658445, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 13, 1);
INSERT INTO public.assistant_study_player VALUES (28, 28, '0', 1, '', 'paid', 'finished', false, 'p-3a2d01036d1d', '6a0dc5786a2ac24d62891c3f', '777777777777777777777777', '6a5292bdbd1ade7d9af00f1c', '6a0dc5786a2ac24d62891c3f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.0', '{"q1": 12, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 30, "education": "no_degree"}', 1798894900.2137005, 1798894900.2272897, 1798894900.234421, 1798894900.2869196, 1798894900.2869196, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 28, 1);
INSERT INTO public.assistant_study_player VALUES (19, 19, '0', 1, '', 'paid', 'finished', false, 'p-fbeb22a7da23', '6a86bf5005bd1dee748dd05e', '777777777777777777777777', '6a3ca707ee50dc94590c696a', '6a86bf5005bd1dee748dd05e', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 71, "education": "no_degree"}', 1798894899.490231, 1798894899.496969, 1798894899.502632, 1798894899.547088, 1798894899.547088, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 19, 1);
INSERT INTO public.assistant_study_player VALUES (29, 29, '0', 1, '', 'paid', 'finished', false, 'p-4845bfe0770b', '6a5a8d67f51d8c04f7077bac', '777777777777777777777777', '6a2b151239f4068af206e99a', '6a5a8d67f51d8c04f7077bac', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 56, "education": "no_degree"}', 1798894900.3015864, 1798894900.309767, 1798894900.3157642, 1798894900.469225, 1798894900.469225, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 29, 1);
INSERT INTO public.assistant_study_player VALUES (25, 25, '0', 1, '', 'paid', 'finished', false, 'p-65bb5ca88185', '6a2a6c1f44fda5c0a243c257', '777777777777777777777777', '6ad204b37a6456d6c1b54115', '6a2a6c1f44fda5c0a243c257', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 33, "education": "no_degree"}', 1798894900.040218, 1798894900.0506773, 1798894900.0572672, 1798894900.092505, 1798894900.092505, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 25, 1);
INSERT INTO public.assistant_study_player VALUES (30, 30, '0', 1, '', 'paid', 'finished', false, 'p-703608739290', '6a9f0b597a5c1a0b63bd54b6', '777777777777777777777777', '6a565da0ef69228407ffedff', '6a9f0b597a5c1a0b63bd54b6', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 82, "education": "no_degree"}', 1798894900.4953136, 1798894900.516784, 1798894900.53362, 1798894900.5927532, 1798894900.5927532, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 30, 1);
INSERT INTO public.assistant_study_player VALUES (31, 31, '0', 1, '', 'paid', 'finished', false, 'p-9b27d3c4ada1', '6aa6b7de599fef929586baef', '777777777777777777777777', '6a2c8a2f54b8adb7e395260d', '6aa6b7de599fef929586baef', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 68, "education": "degree"}', 1798894900.6015015, 1798894900.606219, 1798894900.6106014, 1798894900.6436524, 1798894900.6436524, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 31, 1);
INSERT INTO public.assistant_study_player VALUES (32, 32, '0', 1, '', 'paid', 'finished', false, 'p-3ad28662ad32', '6a1b3aef806610087a74cc97', '777777777777777777777777', '6a1b7e0b3b78165c33fef1ad', '6a1b3aef806610087a74cc97', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 39, "education": "degree"}', 1798894900.6616595, 1798894900.6717167, 1798894900.677012, 1798894900.7182364, 1798894900.7182364, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 32, 1);
INSERT INTO public.assistant_study_player VALUES (43, 43, '0', 1, '', 'paid', 'finished', false, 'p-322e99829cab', '6a5f8e4cfed5b17a5b7a5564', '777777777777777777777777', '6a2c60ef80af43b28607437d', '6a5f8e4cfed5b17a5b7a5564', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 38, "education": "no_degree"}', 1798894901.47137, 1798894901.4869578, 1798894901.4996853, 1798894901.5637631, 1798894901.5637631, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 43, 1);
INSERT INTO public.assistant_study_player VALUES (36, 36, '0', 1, '', 'paid', 'finished', false, 'p-f237233dc93d', '6a5e940301885c17fd7a8be2', '777777777777777777777777', '6a7029946232657853512554', '6a5e940301885c17fd7a8be2', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 76, "education": "degree"}', 1798894900.9152484, 1798894900.9242687, 1798894900.9287732, 1798894901.0029294, 1798894901.0029294, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 36, 1);
INSERT INTO public.assistant_study_player VALUES (37, 37, '0', 1, '', 'paid', 'finished', false, 'p-d27ba9c4951d', '6a50be017c0d62db0c86b924', '777777777777777777777777', '6a08a5c22bf71269f0e88e6e', '6a50be017c0d62db0c86b924', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 35, "education": "degree"}', 1798894901.0144813, 1798894901.0199442, 1798894901.0248253, 1798894901.065651, 1798894901.065651, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 37, 1);
INSERT INTO public.assistant_study_player VALUES (38, 38, '0', 1, '', 'paid', 'finished', false, 'p-b1d5d86c0dc7', '6aeb4b2a20791e77098c0818', '777777777777777777777777', '6aad97a7e3fce096cfedc30c', '6aeb4b2a20791e77098c0818', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 63, "education": "degree"}', 1798894901.077409, 1798894901.083787, 1798894901.0887306, 1798894901.1252635, 1798894901.1252635, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 38, 1);
INSERT INTO public.assistant_study_player VALUES (34, 34, '0', 1, '', 'paid', 'finished', false, 'p-3c0ee4d46e23', '6adc4b02780a5befd5c56a2d', '777777777777777777777777', '6a395c95859785c1c8a05a6e', '6adc4b02780a5befd5c56a2d', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 40, "education": "degree"}', 1798894900.7836845, 1798894900.7893658, 1798894900.7947075, 1798894900.8380501, 1798894900.8380501, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 34, 1);
INSERT INTO public.assistant_study_player VALUES (46, 46, '0', 1, '', 'paid', 'finished', false, 'p-838921e9a597', '6a476f4e36d891641a9bd8d5', '777777777777777777777777', '6a17b3902b223978250814fb', '6a476f4e36d891641a9bd8d5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 34, "education": "degree"}', 1798894901.7280104, 1798894901.7342064, 1798894901.7390845, 1798894901.7986858, 1798894901.7986858, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 46, 1);
INSERT INTO public.assistant_study_player VALUES (47, 47, '0', 1, '', 'paid', 'finished', false, 'p-740c559391b7', '6ae2e6ec474a44edf3a65ff8', '777777777777777777777777', '6a5473bb3d16cc60d8b90992', '6ae2e6ec474a44edf3a65ff8', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 18, "education": "degree"}', 1798894901.815097, 1798894901.8280406, 1798894901.835615, 1798894901.88825, 1798894901.88825, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 47, 1);
INSERT INTO public.assistant_study_player VALUES (41, 41, '0', 1, '', 'paid', 'finished', false, 'p-fdec37752c33', '6a2ea95e8b0c8a5b7464dfd2', '777777777777777777777777', '6a0f369fcb92a862b6a6229e', '6a2ea95e8b0c8a5b7464dfd2', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 71, "education": "degree"}', 1798894901.253369, 1798894901.2599707, 1798894901.2661183, 1798894901.3631773, 1798894901.3631773, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 41, 1);
INSERT INTO public.assistant_study_player VALUES (35, 35, '0', 1, '', 'paid', 'finished', false, 'p-03aaac99d214', '6a053d6bf20acb4d0bc8afc8', '777777777777777777777777', '6aff0cb361e46ed7ab0746a3', '6a053d6bf20acb4d0bc8afc8', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 63, "education": "no_degree"}', 1798894900.84691, 1798894900.8519802, 1798894900.8597438, 1798894900.9059525, 1798894900.9059525, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 35, 1);
INSERT INTO public.assistant_study_player VALUES (40, 40, '0', 1, '', 'paid', 'finished', false, 'p-0dfcee105c7b', '6aff257ff0d063fa6bace7c0', '777777777777777777777777', '6a01d6a3c9ff981a0dffd8f6', '6aff257ff0d063fa6bace7c0', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 38, "education": "degree"}', 1798894901.1940815, 1798894901.1994653, 1798894901.204371, 1798894901.242642, 1798894901.242642, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 40, 1);
INSERT INTO public.assistant_study_player VALUES (48, 48, '0', 1, '', 'paid', 'finished', false, 'p-de3c93a3bf2a', '6aab773a5f64911652c17463', '777777777777777777777777', '6a81415ca1522a371946d403', '6aab773a5f64911652c17463', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 42, "education": "degree"}', 1798894901.8971767, 1798894901.9024408, 1798894901.906779, 1798894901.9505289, 1798894901.9505289, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 48, 1);
INSERT INTO public.assistant_study_player VALUES (42, 42, '0', 1, '', 'paid', 'finished', false, 'p-93e822059ff5', '6a76090a00cedc7a06a5f4f6', '777777777777777777777777', '6ab8ba214cd088007c6a5716', '6a76090a00cedc7a06a5f4f6', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 23, "education": "degree"}', 1798894901.381966, 1798894901.3952699, 1798894901.4002824, 1798894901.438327, 1798894901.438327, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 42, 1);
INSERT INTO public.assistant_study_player VALUES (45, 45, '0', 1, '', 'paid', 'finished', false, 'p-db0d9513732f', '6a336736702446e134209f08', '777777777777777777777777', '6a23b943c321062ce7a8ba18', '6a336736702446e134209f08', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 24, "education": "no_degree"}', 1798894901.6396782, 1798894901.6560848, 1798894901.662307, 1798894901.7165487, 1798894901.7165487, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 45, 1);
INSERT INTO public.assistant_study_player VALUES (49, 49, '0', 1, '', 'paid', 'finished', false, 'p-f758d137926c', '6a2633c1d5f05f22fe9f1ad4', '777777777777777777777777', '6af22fdc6dacc6abf67146a7', '6a2633c1d5f05f22fe9f1ad4', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 53, "education": "degree"}', 1798894901.960455, 1798894901.966016, 1798894901.9743798, 1798894902.0257962, 1798894902.0257962, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 49, 1);
INSERT INTO public.assistant_study_player VALUES (51, 51, '0', 1, '', 'paid', 'finished', false, 'p-14732f29f2c3', '6a7f527d07eac4714d10dfd2', '777777777777777777777777', '6a85c683db045b6ac0ffa5a7', '6a7f527d07eac4714d10dfd2', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 50, "education": "degree"}', 1798894902.1142225, 1798894902.1192575, 1798894902.1235738, 1798894902.1566653, 1798894902.1566653, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 51, 1);
INSERT INTO public.assistant_study_player VALUES (52, 52, '0', 1, '', 'paid', 'finished', false, 'p-1aba4a692c44', '6a3969f6d83b6e55097414bb', '777777777777777777777777', '6a62adcd78241120264173cc', '6a3969f6d83b6e55097414bb', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.0', '{"q1": 12, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 37, "education": "no_degree"}', 1798894902.1663826, 1798894902.1760159, 1798894902.1826296, 1798894902.2148416, 1798894902.2148416, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 52, 1);
INSERT INTO public.assistant_study_player VALUES (53, 53, '0', 1, '', 'paid', 'finished', false, 'p-2215435bba21', '6aa51ad1b6b1f8b73d5eec2f', '777777777777777777777777', '6a53a5155785c2b24de9cdf1', '6aa51ad1b6b1f8b73d5eec2f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 44, "education": "no_degree"}', 1798894902.2241638, 1798894902.239044, 1798894902.245734, 1798894902.3242621, 1798894902.3242621, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 53, 1);
INSERT INTO public.assistant_study_player VALUES (54, 54, '0', 1, '', 'paid', 'finished', false, 'p-2f55c804d64b', '6a1cc887736015c574911075', '777777777777777777777777', '6ac8e58753636921b8c59ae6', '6a1cc887736015c574911075', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 23, "education": "no_degree"}', 1798894902.344617, 1798894902.3518496, 1798894902.356287, 1798894902.3910713, 1798894902.3910713, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 54, 1);
INSERT INTO public.assistant_study_player VALUES (55, 55, '0', 1, '', 'paid', 'finished', false, 'p-6b7bef4ec3e9', '6ae8cb0c0350f2c40b949d24', '777777777777777777777777', '6aa3bf3a6caddc9b6d7357d6', '6ae8cb0c0350f2c40b949d24', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 40, "education": "degree"}', 1798894902.4007323, 1798894902.4191816, 1798894902.4240544, 1798894902.4653947, 1798894902.4653947, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 55, 1);
INSERT INTO public.assistant_study_player VALUES (59, 59, '0', 1, '', 'paid', 'finished', false, 'p-a967f7224c92', '6a0874a6e89a61f593bd4357', '777777777777777777777777', '6a448bab3672f6bac6973862', '6a0874a6e89a61f593bd4357', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 64, "education": "no_degree"}', 1798894902.7392836, 1798894902.7528949, 1798894902.758075, 1798894902.7921808, 1798894902.7921808, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 59, 1);
INSERT INTO public.assistant_study_player VALUES (60, 60, '0', 1, '', 'paid', 'finished', false, 'p-83dd149b035f', '6a8dba005df988fba586f1cf', '777777777777777777777777', '6a8ccc847d74aa6fc70ab9d4', '6a8dba005df988fba586f1cf', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 32, "education": "no_degree"}', 1798894902.8007827, 1798894902.8107839, 1798894902.815183, 1798894902.8473372, 1798894902.8473372, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 60, 1);
INSERT INTO public.assistant_study_player VALUES (71, 71, '0', 1, '', 'paid', 'finished', false, 'p-95481a37535f', '6a71aed6065fc6f36a195810', '777777777777777777777777', '6a36143b494a9713002bc105', '6a71aed6065fc6f36a195810', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 26, "education": "degree"}', 1798894903.4906223, 1798894903.5032432, 1798894903.5103455, 1798894903.5646775, 1798894903.5646775, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 71, 1);
INSERT INTO public.assistant_study_player VALUES (65, 65, '0', 1, '', 'paid', 'finished', false, 'p-9df4290b6d24', '6a61934e840d3d95f88c75e9', '777777777777777777777777', '6a2d095e3e95c1145e5fb5f5', '6a61934e840d3d95f88c75e9', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 60, "education": "degree"}', 1798894903.1035278, 1798894903.1082466, 1798894903.1190302, 1798894903.1612797, 1798894903.1612797, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 65, 1);
INSERT INTO public.assistant_study_player VALUES (66, 66, '0', 1, '', 'paid', 'finished', false, 'p-1e8d9bc92fd5', '6a63dd9da9ce6dd8c1e74991', '777777777777777777777777', '6a44275c2383b5845ab4121f', '6a63dd9da9ce6dd8c1e74991', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 29, "education": "degree"}', 1798894903.1696858, 1798894903.1744978, 1798894903.1796594, 1798894903.2458105, 1798894903.2458105, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 66, 1);
INSERT INTO public.assistant_study_player VALUES (57, 57, '0', 1, '', 'paid', 'finished', false, 'p-49791a9c4b01', '6af0d8361746051ec5d87e2d', '777777777777777777777777', '6ae21ba03c01bcd93e7d375d', '6af0d8361746051ec5d87e2d', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 61, "education": "no_degree"}', 1798894902.5725763, 1798894902.5900743, 1798894902.6038795, 1798894902.6537082, 1798894902.6537082, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 57, 1);
INSERT INTO public.assistant_study_player VALUES (63, 63, '0', 1, '', 'paid', 'finished', false, 'p-f63061a89f75', '6a012e9738a05dae48c7526a', '777777777777777777777777', '6a993c0f656dc351d5e31f91', '6a012e9738a05dae48c7526a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 78, "education": "no_degree"}', 1798894902.9669204, 1798894902.971589, 1798894902.9768794, 1798894903.0209258, 1798894903.0209258, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 63, 1);
INSERT INTO public.assistant_study_player VALUES (62, 62, '0', 1, '', 'paid', 'finished', false, 'p-23713f62c6a0', '6ace5735e5acbf6bab8cebf6', '777777777777777777777777', '6afcfc8b9c8e5b5bdbb4568a', '6ace5735e5acbf6bab8cebf6', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 56, "education": "no_degree"}', 1798894902.9136157, 1798894902.9229789, 1798894902.9274654, 1798894902.9587095, 1798894902.9587095, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 62, 1);
INSERT INTO public.assistant_study_player VALUES (58, 58, '0', 1, '', 'paid', 'finished', false, 'p-b72a7ee3c304', '6ad49de723301869f8bf997d', '777777777777777777777777', '6a4f10eb57ad3a7f8343a9e9', '6ad49de723301869f8bf997d', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 23, "education": "no_degree"}', 1798894902.663908, 1798894902.6724715, 1798894902.6789935, 1798894902.7232075, 1798894902.7232075, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 58, 1);
INSERT INTO public.assistant_study_player VALUES (68, 68, '0', 1, '', 'paid', 'finished', false, 'p-bbf62cccb4cb', '6a3f1a9f9df446658f1deb91', '777777777777777777777777', '6a9fad31f65191f41c19cf7d', '6a3f1a9f9df446658f1deb91', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 84, "education": "no_degree"}', 1798894903.333177, 1798894903.3380957, 1798894903.3424416, 1798894903.3784418, 1798894903.3784418, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 68, 1);
INSERT INTO public.assistant_study_player VALUES (70, 70, '0', 1, '', 'paid', 'finished', false, 'p-5f7f3ea9593d', '6acbb0a8ca32d266c64a29fe', '777777777777777777777777', '6aeb2d7278092efa3651e1f0', '6acbb0a8ca32d266c64a29fe', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 39, "education": "no_degree"}', 1798894903.4368756, 1798894903.4460804, 1798894903.4501235, 1798894903.480395, 1798894903.480395, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 70, 1);
INSERT INTO public.assistant_study_player VALUES (64, 64, '0', 1, '', 'paid', 'finished', false, 'p-bcf7f97ac586', '6a0701943d4a5e30c63a97f9', '777777777777777777777777', '6a4ffea283b636f4c74f7e3e', '6a0701943d4a5e30c63a97f9', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 32, "education": "no_degree"}', 1798894903.031129, 1798894903.0430684, 1798894903.052188, 1798894903.0909424, 1798894903.0909424, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 64, 1);
INSERT INTO public.assistant_study_player VALUES (69, 69, '0', 1, '', 'paid', 'finished', false, 'p-382e58747564', '6af8b2f71257b2056a5c43be', '777777777777777777777777', '6a52cff774c552dcce0f5e89', '6af8b2f71257b2056a5c43be', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 72, "education": "degree"}', 1798894903.3878782, 1798894903.3925452, 1798894903.3967009, 1798894903.4277642, 1798894903.4277642, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 69, 1);
INSERT INTO public.assistant_study_player VALUES (73, 73, '0', 1, '', 'paid', 'finished', false, 'p-5fb3f54c12c4', '6a301fe0d4afe47950752d3c', '777777777777777777777777', '6a0799e86961f0792b4556b4', '6a301fe0d4afe47950752d3c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 23, "education": "degree"}', 1798894903.6397667, 1798894903.6473253, 1798894903.6517165, 1798894903.691376, 1798894903.691376, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 73, 1);
INSERT INTO public.assistant_study_player VALUES (74, 74, '0', 1, '', 'paid', 'finished', false, 'p-3288078b7351', '6a0d2b9357dced8bfae565da', '777777777777777777777777', '6a48e01b0a120312f290397b', '6a0d2b9357dced8bfae565da', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 43, "education": "no_degree"}', 1798894903.7009664, 1798894903.70552, 1798894903.709843, 1798894903.7448466, 1798894903.7448466, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 74, 1);
INSERT INTO public.assistant_study_player VALUES (75, 75, '0', 1, '', 'paid', 'finished', false, 'p-29d28a5a953c', '6a4585a317eb4d0ee4b2246a', '777777777777777777777777', '6a0088b3f730deefe8f3cd38', '6a4585a317eb4d0ee4b2246a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 31, "education": "no_degree"}', 1798894903.7534933, 1798894903.7579823, 1798894903.7621984, 1798894903.794535, 1798894903.794535, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 75, 1);
INSERT INTO public.assistant_study_player VALUES (76, 76, '0', 1, '', 'paid', 'finished', false, 'p-32793bcfba15', '6a102d6b386f6ea82bf1e990', '777777777777777777777777', '6a4af5f477da340d71cdd0c7', '6a102d6b386f6ea82bf1e990', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 72, "education": "no_degree"}', 1798894903.8030798, 1798894903.8077126, 1798894903.812093, 1798894903.8433135, 1798894903.8433135, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 76, 1);
INSERT INTO public.assistant_study_player VALUES (77, 77, '0', 1, '', 'paid', 'finished', false, 'p-7fd85a5f219d', '6acc5978ebee0c27e240649f', '777777777777777777777777', '6a43c3edc67b1336a8c091db', '6acc5978ebee0c27e240649f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 43, "education": "degree"}', 1798894903.851259, 1798894903.8556335, 1798894903.8594067, 1798894903.9111366, 1798894903.9111366, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 77, 1);
INSERT INTO public.assistant_study_player VALUES (91, 91, '0', 1, '', 'paid', 'finished', false, 'p-afed0dbb0995', '6a84dcabcba25f1de735dd17', '777777777777777777777777', '6a2bf2eec3d2165611beacba', '6a84dcabcba25f1de735dd17', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 28, "education": "degree"}', 1798894904.9048874, 1798894904.9101248, 1798894904.9144025, 1798894904.964939, 1798894904.964939, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 91, 1);
INSERT INTO public.assistant_study_player VALUES (85, 85, '0', 1, '', 'paid', 'finished', false, 'p-ff7fd8e9f971', '6ab5244431c3e0e6876fc4d0', '777777777777777777777777', '6afa69675455cdb36e37b0d9', '6ab5244431c3e0e6876fc4d0', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 71, "education": "no_degree"}', 1798894904.442217, 1798894904.4479089, 1798894904.4525745, 1798894904.4878907, 1798894904.4878907, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 85, 1);
INSERT INTO public.assistant_study_player VALUES (81, 81, '0', 1, '', 'paid', 'finished', false, 'p-7b59c9886b5b', '6a3150a316792db9ac9584fb', '777777777777777777777777', '6a3b62de7ab3e7f0b6fcf671', '6a3150a316792db9ac9584fb', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 46, "education": "degree"}', 1798894904.113712, 1798894904.1190398, 1798894904.123721, 1798894904.1659577, 1798894904.1659577, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 81, 1);
INSERT INTO public.assistant_study_player VALUES (79, 79, '0', 1, '', 'paid', 'finished', false, 'p-ba2b6fe7c1e8', '6a8c903d9c1b14012feff33e', '777777777777777777777777', '6a8c335be011422cf9f23c08', '6a8c903d9c1b14012feff33e', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 37, "education": "no_degree"}', 1798894903.9843738, 1798894903.9893897, 1798894903.994003, 1798894904.0333269, 1798894904.0333269, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 79, 1);
INSERT INTO public.assistant_study_player VALUES (82, 82, '0', 1, '', 'paid', 'finished', false, 'p-49f01c23f071', '6af5cd014ae992997eb85249', '777777777777777777777777', '6ae1e36798670e44b84cb69a', '6af5cd014ae992997eb85249', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 75, "education": "no_degree"}', 1798894904.1755147, 1798894904.1804073, 1798894904.1846814, 1798894904.227807, 1798894904.227807, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 82, 1);
INSERT INTO public.assistant_study_player VALUES (83, 83, '0', 1, '', 'paid', 'finished', false, 'p-9e57bbf56583', '6a80e52a411249c9274fef7a', '777777777777777777777777', '6a70318d2753903ee1f84c12', '6a80e52a411249c9274fef7a', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 65, "education": "no_degree"}', 1798894904.2371805, 1798894904.242172, 1798894904.2478497, 1798894904.2944622, 1798894904.2944622, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 83, 1);
INSERT INTO public.assistant_study_player VALUES (87, 87, '0', 1, '', 'paid', 'finished', false, 'p-8364ad7937f1', '6abf52c2aff549c54e319897', '777777777777777777777777', '6a1ccef9ab9eb15fce46b907', '6abf52c2aff549c54e319897', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "male", "age": 60, "education": "degree"}', 1798894904.5609915, 1798894904.5701423, 1798894904.5748074, 1798894904.6212673, 1798894904.6212673, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 87, 1);
INSERT INTO public.assistant_study_player VALUES (88, 88, '0', 1, '', 'paid', 'finished', false, 'p-689f680b8bfc', '6a5a34dce572f1f2582e2942', '777777777777777777777777', '6a1182128410b991aa13d959', '6a5a34dce572f1f2582e2942', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 70, "education": "no_degree"}', 1798894904.632071, 1798894904.64418, 1798894904.655318, 1798894904.695853, 1798894904.695853, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 88, 1);
INSERT INTO public.assistant_study_player VALUES (80, 80, '0', 1, '', 'paid', 'finished', false, 'p-78c83e1ab6e1', '6ab3fd74baf6c8971eec8ca7', '777777777777777777777777', '6a4611657c70300c879911bb', '6ab3fd74baf6c8971eec8ca7', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 26, "education": "degree"}', 1798894904.0425138, 1798894904.0476418, 1798894904.0521605, 1798894904.098112, 1798894904.098112, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 80, 1);
INSERT INTO public.assistant_study_player VALUES (92, 92, '0', 1, '', 'paid', 'finished', false, 'p-09f40dc11cd7', '6afb966f8513b6ef7ee7250f', '777777777777777777777777', '6abf68ea4bbaf945e14ad0d5', '6afb966f8513b6ef7ee7250f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 77, "education": "no_degree"}', 1798894904.9737203, 1798894904.9785032, 1798894904.9827683, 1798894905.0212197, 1798894905.0212197, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 92, 1);
INSERT INTO public.assistant_study_player VALUES (90, 90, '0', 1, '', 'paid', 'finished', false, 'p-4713ab916b38', '6ad6b036b83ddd028a9e7050', '777777777777777777777777', '6a23f67df54b814f6ecd4da4', '6ad6b036b83ddd028a9e7050', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 22, "education": "no_degree"}', 1798894904.7610445, 1798894904.7669456, 1798894904.7714796, 1798894904.8951452, 1798894904.8951452, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 90, 1);
INSERT INTO public.assistant_study_player VALUES (86, 86, '0', 1, '', 'paid', 'finished', false, 'p-3091608ab101', '6a0b16a043f20f995b4b8787', '777777777777777777777777', '6a4b69ae5af7c23610c3257a', '6a0b16a043f20f995b4b8787', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 20, "education": "degree"}', 1798894904.5004935, 1798894904.5099611, 1798894904.5146048, 1798894904.5510886, 1798894904.5510886, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 86, 1);
INSERT INTO public.assistant_study_player VALUES (93, 93, '0', 1, '', 'paid', 'finished', false, 'p-cfa6cee49e93', '6ad1323ee411827dc9725f44', '777777777777777777777777', '6ab44fe794f53dd5128be75e', '6ad1323ee411827dc9725f44', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 78, "education": "degree"}', 1798894905.034499, 1798894905.0414865, 1798894905.0487764, 1798894905.0845225, 1798894905.0845225, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 93, 1);
INSERT INTO public.assistant_study_player VALUES (94, 94, '0', 1, '', 'paid', 'finished', false, 'p-b82d47fa2a11', '6a1aad567e99177539bd4c09', '777777777777777777777777', '6a8aec83d94363c15ae9fb1a', '6a1aad567e99177539bd4c09', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 59, "education": "degree"}', 1798894905.092992, 1798894905.097583, 1798894905.101658, 1798894905.1653287, 1798894905.1653287, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 94, 1);
INSERT INTO public.assistant_study_player VALUES (96, 96, '0', 1, '', 'paid', 'finished', false, 'p-4d2246c04db7', '6ab96391f24d9c1dc71d3905', '777777777777777777777777', '6a256cf6cfcc006131851855', '6ab96391f24d9c1dc71d3905', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "male", "age": 61, "education": "degree"}', 1798894905.2445927, 1798894905.2498584, 1798894905.254113, 1798894905.2927926, 1798894905.2927926, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 96, 1);
INSERT INTO public.assistant_study_player VALUES (97, 97, '0', 1, '', 'paid', 'finished', false, 'p-356241e5d75e', '6a4c0662cfe491318a3c609e', '777777777777777777777777', '6aaabb601f5995abf282c749', '6a4c0662cfe491318a3c609e', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 67, "education": "no_degree"}', 1798894905.3019505, 1798894905.308075, 1798894905.3127933, 1798894905.4123693, 1798894905.4123693, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 97, 1);
INSERT INTO public.assistant_study_player VALUES (98, 98, '0', 1, '', 'paid', 'finished', false, 'p-9016b3634b30', '6a9c087d47d30498a2d86f38', '777777777777777777777777', '6a6e5fe83d9f1185b9564b21', '6a9c087d47d30498a2d86f38', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 22, "education": "no_degree"}', 1798894905.4328444, 1798894905.444034, 1798894905.4507718, 1798894905.498691, 1798894905.498691, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 98, 1);
INSERT INTO public.assistant_study_player VALUES (106, 106, '0', 1, '', 'paid', 'finished', false, 'p-4a344f841f35', '6ab9de18a2d56fe627698803', '777777777777777777777777', '6a949e446eefc22ac90bc385', '6ab9de18a2d56fe627698803', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 50, "education": "degree"}', 1798894905.991721, 1798894906.0020564, 1798894906.0118802, 1798894906.0653238, 1798894906.0653238, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 106, 1);
INSERT INTO public.assistant_study_player VALUES (111, 111, '0', 1, '', 'paid', 'finished', false, 'p-104f9f98ca22', '6a39830333792d8a428722f5', '777777777777777777777777', '6a88753e669d9b7dbb06c997', '6a39830333792d8a428722f5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 36, "education": "degree"}', 1798894906.4029973, 1798894906.4079127, 1798894906.4119294, 1798894906.4487178, 1798894906.4487178, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 111, 1);
INSERT INTO public.assistant_study_player VALUES (102, 102, '0', 1, '', 'paid', 'finished', false, 'p-9d4e3b27bbd5', '6a92d41e77a34896f4692b9f', '777777777777777777777777', '6a54057ae457d5de4611d0df', '6a92d41e77a34896f4692b9f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 82, "education": "no_degree"}', 1798894905.7213347, 1798894905.726775, 1798894905.7310233, 1798894905.7818499, 1798894905.7818499, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 102, 1);
INSERT INTO public.assistant_study_player VALUES (108, 108, '0', 1, '', 'paid', 'finished', false, 'p-7e4f62a936d5', '6a016e54a0d029bd6f812f61', '777777777777777777777777', '6a9e4170c5db30443635e4a0', '6a016e54a0d029bd6f812f61', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 19, "education": "degree"}', 1798894906.142938, 1798894906.1552339, 1798894906.1604624, 1798894906.1960433, 1798894906.1960433, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 108, 1);
INSERT INTO public.assistant_study_player VALUES (103, 103, '0', 1, '', 'paid', 'finished', false, 'p-b01f1f21e4e6', '6ac2f0f2fd59cf1f406b522e', '777777777777777777777777', '6a648790d0a9f39b311010b5', '6ac2f0f2fd59cf1f406b522e', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 72, "education": "degree"}', 1798894905.790688, 1798894905.7961984, 1798894905.8024774, 1798894905.8399942, 1798894905.8399942, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 103, 1);
INSERT INTO public.assistant_study_player VALUES (100, 100, '0', 1, '', 'paid', 'finished', false, 'p-2ae1f5db04ad', '6a0aed5cf8b3e97004cb61ef', '777777777777777777777777', '6aebdedd7eb5000d53b1076d', '6a0aed5cf8b3e97004cb61ef', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 23, "education": "no_degree"}', 1798894905.579968, 1798894905.5860956, 1798894905.5912132, 1798894905.6286263, 1798894905.6286263, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 100, 1);
INSERT INTO public.assistant_study_player VALUES (104, 104, '0', 1, '', 'paid', 'finished', false, 'p-76c0ac29ac53', '6ade3f44973dfe70230bcaa7', '777777777777777777777777', '6acabadd2729943479555e69', '6ade3f44973dfe70230bcaa7', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 30, "education": "no_degree"}', 1798894905.84854, 1798894905.853837, 1798894905.8589146, 1798894905.9154196, 1798894905.9154196, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 104, 1);
INSERT INTO public.assistant_study_player VALUES (109, 109, '0', 1, '', 'paid', 'finished', false, 'p-e87dbe57d39a', '6a1cda05a3a8bb00ec0acdc3', '777777777777777777777777', '6a8b35d73f976ba7801bf415', '6a1cda05a3a8bb00ec0acdc3', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 44, "education": "degree"}', 1798894906.2074056, 1798894906.2195818, 1798894906.2247493, 1798894906.2944622, 1798894906.2944622, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 109, 1);
INSERT INTO public.assistant_study_player VALUES (112, 112, '0', 1, '', 'paid', 'finished', false, 'p-a83c33523dbd', '6a16410d82b7ef7afa3b4d37', '777777777777777777777777', '6ae089346dc8b9082292a846', '6a16410d82b7ef7afa3b4d37', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 62, "education": "no_degree"}', 1798894906.4569318, 1798894906.4616966, 1798894906.466068, 1798894906.4979072, 1798894906.4979072, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 112, 1);
INSERT INTO public.assistant_study_player VALUES (101, 101, '0', 1, '', 'paid', 'finished', false, 'p-f595b40aa5ba', '6a19d022ce4a176439025316', '777777777777777777777777', '6a2f738f5c832b7bd6d260c0', '6a19d022ce4a176439025316', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.6', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 15, "gender": "female", "age": 47, "education": "degree"}', 1798894905.6379082, 1798894905.6434374, 1798894905.6481032, 1798894905.7000735, 1798894905.7000735, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 101, 1);
INSERT INTO public.assistant_study_player VALUES (107, 107, '0', 1, '', 'paid', 'finished', false, 'p-1c8c855fa13a', '6ae78ef56eeeb35656007f78', '777777777777777777777777', '6a14e0fc3fcc82d402957ed1', '6ae78ef56eeeb35656007f78', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 63, "education": "degree"}', 1798894906.0751817, 1798894906.0807488, 1798894906.0868688, 1798894906.1324947, 1798894906.1324947, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 107, 1);
INSERT INTO public.assistant_study_player VALUES (114, 114, '0', 1, '', 'paid', 'finished', false, 'p-113e529f8d72', '6a5d457f5819c612230908c8', '777777777777777777777777', '6a4ba52775046eac953efd32', '6a5d457f5819c612230908c8', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "male", "age": 59, "education": "degree"}', 1798894906.55943, 1798894906.5652268, 1798894906.5702546, 1798894906.617008, 1798894906.617008, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 114, 1);
INSERT INTO public.assistant_study_player VALUES (113, 113, '0', 1, '', 'paid', 'finished', false, 'p-994326902eb2', '6af45072fbf668759b88bb81', '777777777777777777777777', '6a7efffc32c02138dc43a75b', '6af45072fbf668759b88bb81', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 64, "education": "no_degree"}', 1798894906.5063171, 1798894906.510683, 1798894906.5147755, 1798894906.549256, 1798894906.549256, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 113, 1);
INSERT INTO public.assistant_study_player VALUES (115, 115, '0', 1, '', 'paid', 'finished', false, 'p-e0db451a5d12', '6a5528d1de98def2ddbfaec9', '777777777777777777777777', '6a33a1263d75649adb9ab7ff', '6a5528d1de98def2ddbfaec9', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 57, "education": "degree"}', 1798894906.626837, 1798894906.6319573, 1798894906.636463, 1798894906.6762173, 1798894906.6762173, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 115, 1);
INSERT INTO public.assistant_study_player VALUES (117, 117, '0', 1, '', 'paid', 'finished', false, 'p-94f3c162791c', '6a64c28aa36a0bacafdde0f5', '777777777777777777777777', '6a3ca5a425e94a444f6ed311', '6a64c28aa36a0bacafdde0f5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 41, "education": "no_degree"}', 1798894906.741342, 1798894906.7458677, 1798894906.7515914, 1798894906.795229, 1798894906.795229, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 117, 1);
INSERT INTO public.assistant_study_player VALUES (118, 118, '0', 1, '', 'paid', 'finished', false, 'p-48494fecfbd6', '6a86d2f25c146de8f875c847', '777777777777777777777777', '6a913051fee921047b4b7d3e', '6a86d2f25c146de8f875c847', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 34, "education": "degree"}', 1798894906.8036714, 1798894906.8095102, 1798894906.8136673, 1798894906.8469377, 1798894906.8469377, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 118, 1);
INSERT INTO public.assistant_study_player VALUES (119, 119, '0', 1, '', 'paid', 'finished', false, 'p-aecce15e6d05', '6ace4275a5e92f8215a4e680', '777777777777777777777777', '6a28b7e6f860ac2e904e3af3', '6ace4275a5e92f8215a4e680', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 34, "education": "no_degree"}', 1798894906.855149, 1798894906.8596988, 1798894906.863897, 1798894906.904807, 1798894906.904807, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 119, 1);
INSERT INTO public.assistant_study_player VALUES (120, 120, '0', 1, '', 'paid', 'finished', false, 'p-333a7b0dc2c7', '6a8828f99e78d8b339b87132', '777777777777777777777777', '6afb4100f3bcc6bb2822f7f5', '6a8828f99e78d8b339b87132', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.1', '{"q1": 13, "q2": 1, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 36, "education": "no_degree"}', 1798894906.914378, 1798894906.9191117, 1798894906.9242358, 1798894906.9579744, 1798894906.9579744, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 120, 1);
INSERT INTO public.assistant_study_player VALUES (121, 121, '0', 1, '', 'paid', 'finished', false, 'p-73b0cb311c62', '6ad8ebbecdd49601f5d41a8c', '777777777777777777777777', '6a247670545631f4fa1e804b', '6ad8ebbecdd49601f5d41a8c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 49, "education": "no_degree"}', 1798894907.539031, 1798894907.5480962, 1798894907.560759, 1798894907.6588974, 1798894907.6588974, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 121, 1);
INSERT INTO public.assistant_study_player VALUES (130, 130, '0', 1, '', 'paid', 'finished', false, 'p-1e017c633990', '6a448ee76bdd6753d1cb1c82', '777777777777777777777777', '6ab67f9643b1f39fa071fabe', '6a448ee76bdd6753d1cb1c82', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.5', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 1, "q6": 20, "gender": "female", "age": 56, "education": "degree"}', 1798894908.2599459, 1798894908.2644746, 1798894908.2685027, 1798894908.3379655, 1798894908.3379655, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 130, 1);
INSERT INTO public.assistant_study_player VALUES (125, 125, '0', 1, '', 'paid', 'finished', false, 'p-09bf16f926e3', '6ab54b810d97ac1fcb80ecc4', '777777777777777777777777', '6a0607149298709bcf5205b8', '6ab54b810d97ac1fcb80ecc4', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "female", "age": 37, "education": "no_degree"}', 1798894907.9777217, 1798894907.987315, 1798894907.9918535, 1798894908.025514, 1798894908.025514, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 125, 1);
INSERT INTO public.assistant_study_player VALUES (126, 126, '0', 1, '', 'paid', 'finished', false, 'p-b59ccc5e66e7', '6a6e78c3a300ad01b2e32cea', '777777777777777777777777', '6a81b430bedc420a5336fd2b', '6a6e78c3a300ad01b2e32cea', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 73, "education": "degree"}', 1798894908.0350401, 1798894908.041426, 1798894908.04585, 1798894908.0788562, 1798894908.0788562, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 126, 1);
INSERT INTO public.assistant_study_player VALUES (123, 123, '0', 1, '', 'paid', 'finished', false, 'p-99738d981d22', '6ac5d9383bca976f54b7bec5', '777777777777777777777777', '6a29a2004cea6bd165dac479', '6ac5d9383bca976f54b7bec5', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "male", "age": 74, "education": "degree"}', 1798894907.8557434, 1798894907.8694847, 1798894907.874459, 1798894907.910473, 1798894907.910473, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 123, 1);
INSERT INTO public.assistant_study_player VALUES (129, 129, '0', 1, '', 'paid', 'finished', false, 'p-c775b7142a16', '6ac138d3f4594cd668b9f481', '777777777777777777777777', '6aae14fe59a777923ffd64ff', '6ac138d3f4594cd668b9f481', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.3', '{"q1": 13, "q2": 3, "q3": 64, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 77, "education": "degree"}', 1798894908.1993744, 1798894908.2093122, 1798894908.2156584, 1798894908.2515366, 1798894908.2515366, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 129, 1);
INSERT INTO public.assistant_study_player VALUES (131, 131, '0', 1, '', 'paid', 'finished', true, 'p-eb442012a11e', '6a73264af8d27f67b8f2ff02', '777777777777777777777777', '6a682a9f706f2008a55ac760', '6a73264af8d27f67b8f2ff02', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 0, '0.60', NULL, 1798894908.3569365, 1798894908.37294, 1798894908.3792844, 1798894908.4239047, 1798894908.4239047, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 131, 1);
INSERT INTO public.assistant_study_player VALUES (128, 128, '0', 1, '', 'paid', 'finished', false, 'p-670035c7a280', '6a5a299ea3f903645c4f941f', '777777777777777777777777', '6abcb69417638406a68a2c93', '6a5a299ea3f903645c4f941f', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20, "gender": "female", "age": 79, "education": "degree"}', 1798894908.1469786, 1798894908.1519334, 1798894908.1572826, 1798894908.1905801, 1798894908.1905801, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 128, 1);
INSERT INTO public.assistant_study_player VALUES (124, 124, '0', 1, '', 'paid', 'finished', false, 'p-5ef03c15c984', '6a73b860bc4738e7f01a7a94', '777777777777777777777777', '6a0614b776cca26fa5b45a40', '6a73b860bc4738e7f01a7a94', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.2', '{"q1": 13, "q2": 3, "q3": 60, "q4": 14, "q5": 2, "q6": 20, "gender": "male", "age": 29, "education": "degree"}', 1798894907.9269753, 1798894907.931929, 1798894907.9360375, 1798894907.9677694, 1798894907.9677694, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 124, 1);
INSERT INTO public.assistant_study_player VALUES (134, 134, '0', 1, '', 'paid', 'tested', false, 'p-9397c01459e4', '6ad7f27fe4b5ab89fd5f568c', '777777777777777777777777', '6ac89e6cdecdd1b680fbff04', '6ad7f27fe4b5ab89fd5f568c', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 6, '0.4', '{"q1": 13, "q2": 3, "q3": 64, "q4": 22, "q5": 2, "q6": 20}', 1798894908.6000843, 1798894908.6058102, 1798894908.610051, NULL, 1798894908.6421888, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 134, 1);
INSERT INTO public.assistant_study_player VALUES (133, 133, '0', 1, '', 'paid', 'testing', false, 'p-d76283efd680', '6a7d92b00cb02926f07c3390', '777777777777777777777777', '6a9b5ae5737e00ecc31bac27', '6a7d92b00cb02926f07c3390', NULL, NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 3, '0.1', '{"q1": 13, "q2": null, "q3": 60}', 1798894908.5586038, 1798894908.568171, 1798894908.576846, NULL, 1798894908.5926807, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 133, 1);
INSERT INTO public.assistant_study_subsession VALUES (1, 1, 1);
INSERT INTO public.otree_pagetimebatch VALUES (1, 'n3qf1ear,1,w60pweod,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (2, 'n3qf1ear,1,w60pweod,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (3, 'n3qf1ear,1,w60pweod,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (4, 'n3qf1ear,1,w60pweod,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (5, 'n3qf1ear,2,5fb3ff34a6e0aa29,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (6, 'n3qf1ear,2,5fb3ff34a6e0aa29,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (7, 'n3qf1ear,2,5fb3ff34a6e0aa29,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (8, 'n3qf1ear,2,5fb3ff34a6e0aa29,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (9, 'n3qf1ear,3,d5cfa541753244a8,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (10, 'n3qf1ear,3,d5cfa541753244a8,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (11, 'n3qf1ear,3,d5cfa541753244a8,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (12, 'n3qf1ear,3,d5cfa541753244a8,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (13, 'n3qf1ear,4,7d12a197c2889d15,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (14, 'n3qf1ear,4,7d12a197c2889d15,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (15, 'n3qf1ear,4,7d12a197c2889d15,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (16, 'n3qf1ear,4,7d12a197c2889d15,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (17, 'n3qf1ear,5,93c517f6b424f5f0,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (18, 'n3qf1ear,5,93c517f6b424f5f0,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (19, 'n3qf1ear,5,93c517f6b424f5f0,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (20, 'n3qf1ear,5,93c517f6b424f5f0,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (21, 'n3qf1ear,6,46b51c610396fd27,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (22, 'n3qf1ear,6,46b51c610396fd27,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (23, 'n3qf1ear,6,46b51c610396fd27,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (24, 'n3qf1ear,6,46b51c610396fd27,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (25, 'n3qf1ear,7,8122677ce42e4cc4,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (26, 'n3qf1ear,7,8122677ce42e4cc4,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (27, 'n3qf1ear,7,8122677ce42e4cc4,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (28, 'n3qf1ear,7,8122677ce42e4cc4,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (29, 'n3qf1ear,8,2b581f9fca1c1f7d,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (30, 'n3qf1ear,8,2b581f9fca1c1f7d,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (31, 'n3qf1ear,8,2b581f9fca1c1f7d,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (32, 'n3qf1ear,8,2b581f9fca1c1f7d,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (33, 'n3qf1ear,9,4e5fc4256f2bf553,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (34, 'n3qf1ear,9,4e5fc4256f2bf553,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (35, 'n3qf1ear,9,4e5fc4256f2bf553,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (36, 'n3qf1ear,9,4e5fc4256f2bf553,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (37, 'n3qf1ear,10,2f7ec23258b6b778,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (38, 'n3qf1ear,10,2f7ec23258b6b778,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (39, 'n3qf1ear,10,2f7ec23258b6b778,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (40, 'n3qf1ear,10,2f7ec23258b6b778,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (41, 'n3qf1ear,11,eace97ba1cbd2c53,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (42, 'n3qf1ear,11,eace97ba1cbd2c53,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (43, 'n3qf1ear,11,eace97ba1cbd2c53,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (44, 'n3qf1ear,11,eace97ba1cbd2c53,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (45, 'n3qf1ear,12,cb69f51326079433,0,,InitializeParticipant,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (46, 'n3qf1ear,12,cb69f51326079433,1,assistant_study,Consent,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (47, 'n3qf1ear,12,cb69f51326079433,6,assistant_study,Briefing,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (48, 'n3qf1ear,12,cb69f51326079433,8,assistant_study,Traits,1798894898,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (49, 'n3qf1ear,13,b72a9e9d06aedfd0,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (50, 'n3qf1ear,13,b72a9e9d06aedfd0,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (51, 'n3qf1ear,13,b72a9e9d06aedfd0,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (52, 'n3qf1ear,13,b72a9e9d06aedfd0,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (53, 'n3qf1ear,14,32d2f25d7d90e413,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (54, 'n3qf1ear,14,32d2f25d7d90e413,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (55, 'n3qf1ear,14,32d2f25d7d90e413,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (56, 'n3qf1ear,14,32d2f25d7d90e413,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (57, 'n3qf1ear,15,c1ccc025a9bb5c85,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (58, 'n3qf1ear,15,c1ccc025a9bb5c85,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (59, 'n3qf1ear,15,c1ccc025a9bb5c85,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (60, 'n3qf1ear,15,c1ccc025a9bb5c85,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (61, 'n3qf1ear,16,b65729bc2c1b351c,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (62, 'n3qf1ear,16,b65729bc2c1b351c,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (63, 'n3qf1ear,16,b65729bc2c1b351c,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (64, 'n3qf1ear,16,b65729bc2c1b351c,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (65, 'n3qf1ear,17,f8c70dbcfe140eaf,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (66, 'n3qf1ear,17,f8c70dbcfe140eaf,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (67, 'n3qf1ear,17,f8c70dbcfe140eaf,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (68, 'n3qf1ear,17,f8c70dbcfe140eaf,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (69, 'n3qf1ear,18,7b7be522e87bf63c,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (70, 'n3qf1ear,18,7b7be522e87bf63c,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (71, 'n3qf1ear,18,7b7be522e87bf63c,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (72, 'n3qf1ear,18,7b7be522e87bf63c,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (73, 'n3qf1ear,19,010266b5cf7c236e,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (74, 'n3qf1ear,19,010266b5cf7c236e,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (75, 'n3qf1ear,19,010266b5cf7c236e,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (76, 'n3qf1ear,19,010266b5cf7c236e,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (77, 'n3qf1ear,20,c0227a79081f82a3,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (78, 'n3qf1ear,20,c0227a79081f82a3,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (79, 'n3qf1ear,20,c0227a79081f82a3,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (80, 'n3qf1ear,20,c0227a79081f82a3,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (81, 'n3qf1ear,21,b64c8702117b5a03,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (82, 'n3qf1ear,21,b64c8702117b5a03,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (83, 'n3qf1ear,21,b64c8702117b5a03,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (84, 'n3qf1ear,21,b64c8702117b5a03,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (85, 'n3qf1ear,22,7817293c8d609982,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (86, 'n3qf1ear,22,7817293c8d609982,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (87, 'n3qf1ear,22,7817293c8d609982,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (88, 'n3qf1ear,22,7817293c8d609982,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (89, 'n3qf1ear,23,d852433559d53d2a,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (90, 'n3qf1ear,23,d852433559d53d2a,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (91, 'n3qf1ear,23,d852433559d53d2a,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (92, 'n3qf1ear,23,d852433559d53d2a,8,assistant_study,Traits,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (93, 'n3qf1ear,24,eb5cbc2a08eadda8,0,,InitializeParticipant,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (94, 'n3qf1ear,24,eb5cbc2a08eadda8,1,assistant_study,Consent,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (95, 'n3qf1ear,24,eb5cbc2a08eadda8,6,assistant_study,Briefing,1798894899,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (96, 'n3qf1ear,24,eb5cbc2a08eadda8,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (97, 'n3qf1ear,25,9740f7b0efa30048,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (98, 'n3qf1ear,25,9740f7b0efa30048,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (99, 'n3qf1ear,25,9740f7b0efa30048,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (100, 'n3qf1ear,25,9740f7b0efa30048,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (101, 'n3qf1ear,26,64e027f529a0b699,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (102, 'n3qf1ear,26,64e027f529a0b699,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (103, 'n3qf1ear,26,64e027f529a0b699,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (104, 'n3qf1ear,26,64e027f529a0b699,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (105, 'n3qf1ear,27,1590e7a5314c52e2,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (106, 'n3qf1ear,27,1590e7a5314c52e2,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (107, 'n3qf1ear,27,1590e7a5314c52e2,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (108, 'n3qf1ear,27,1590e7a5314c52e2,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (109, 'n3qf1ear,28,8a737d1a6668e967,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (110, 'n3qf1ear,28,8a737d1a6668e967,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (111, 'n3qf1ear,28,8a737d1a6668e967,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (112, 'n3qf1ear,28,8a737d1a6668e967,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (113, 'n3qf1ear,29,7ff41a6942d112a6,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (114, 'n3qf1ear,29,7ff41a6942d112a6,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (115, 'n3qf1ear,29,7ff41a6942d112a6,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (116, 'n3qf1ear,29,7ff41a6942d112a6,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (117, 'n3qf1ear,30,54b109e2e04b6a2c,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (118, 'n3qf1ear,30,54b109e2e04b6a2c,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (119, 'n3qf1ear,30,54b109e2e04b6a2c,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (120, 'n3qf1ear,30,54b109e2e04b6a2c,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (121, 'n3qf1ear,31,98207ddf787c6030,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (122, 'n3qf1ear,31,98207ddf787c6030,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (123, 'n3qf1ear,31,98207ddf787c6030,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (124, 'n3qf1ear,31,98207ddf787c6030,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (125, 'n3qf1ear,32,54eeff066eb26152,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (126, 'n3qf1ear,32,54eeff066eb26152,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (127, 'n3qf1ear,32,54eeff066eb26152,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (128, 'n3qf1ear,32,54eeff066eb26152,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (129, 'n3qf1ear,33,50f18077cb2f3e1e,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (130, 'n3qf1ear,33,50f18077cb2f3e1e,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (131, 'n3qf1ear,33,50f18077cb2f3e1e,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (132, 'n3qf1ear,33,50f18077cb2f3e1e,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (133, 'n3qf1ear,34,1242456f1323056a,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (134, 'n3qf1ear,34,1242456f1323056a,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (135, 'n3qf1ear,34,1242456f1323056a,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (136, 'n3qf1ear,34,1242456f1323056a,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (137, 'n3qf1ear,35,97593d6d1d303b4b,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (138, 'n3qf1ear,35,97593d6d1d303b4b,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (139, 'n3qf1ear,35,97593d6d1d303b4b,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (140, 'n3qf1ear,35,97593d6d1d303b4b,8,assistant_study,Traits,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (141, 'n3qf1ear,36,ea61e30699fa8e4e,0,,InitializeParticipant,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (142, 'n3qf1ear,36,ea61e30699fa8e4e,1,assistant_study,Consent,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (143, 'n3qf1ear,36,ea61e30699fa8e4e,6,assistant_study,Briefing,1798894900,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (144, 'n3qf1ear,36,ea61e30699fa8e4e,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (145, 'n3qf1ear,37,9ad7845e054945b8,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (146, 'n3qf1ear,37,9ad7845e054945b8,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (147, 'n3qf1ear,37,9ad7845e054945b8,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (148, 'n3qf1ear,37,9ad7845e054945b8,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (149, 'n3qf1ear,38,e9b975b5b48f5d54,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (150, 'n3qf1ear,38,e9b975b5b48f5d54,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (151, 'n3qf1ear,38,e9b975b5b48f5d54,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (152, 'n3qf1ear,38,e9b975b5b48f5d54,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (153, 'n3qf1ear,39,09070d02b9bd0ba5,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (154, 'n3qf1ear,39,09070d02b9bd0ba5,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (155, 'n3qf1ear,39,09070d02b9bd0ba5,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (156, 'n3qf1ear,39,09070d02b9bd0ba5,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (157, 'n3qf1ear,40,9b8d73e6ff9d64f1,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (158, 'n3qf1ear,40,9b8d73e6ff9d64f1,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (159, 'n3qf1ear,40,9b8d73e6ff9d64f1,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (160, 'n3qf1ear,40,9b8d73e6ff9d64f1,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (161, 'n3qf1ear,41,6ce3c807d8a0e51c,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (162, 'n3qf1ear,41,6ce3c807d8a0e51c,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (163, 'n3qf1ear,41,6ce3c807d8a0e51c,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (164, 'n3qf1ear,41,6ce3c807d8a0e51c,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (165, 'n3qf1ear,42,47225c51ebcf7da9,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (166, 'n3qf1ear,42,47225c51ebcf7da9,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (167, 'n3qf1ear,42,47225c51ebcf7da9,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (168, 'n3qf1ear,42,47225c51ebcf7da9,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (169, 'n3qf1ear,43,ccd378ec8e8fe216,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (170, 'n3qf1ear,43,ccd378ec8e8fe216,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (171, 'n3qf1ear,43,ccd378ec8e8fe216,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (172, 'n3qf1ear,43,ccd378ec8e8fe216,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (173, 'n3qf1ear,44,923605b7932a51ad,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (174, 'n3qf1ear,44,923605b7932a51ad,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (175, 'n3qf1ear,44,923605b7932a51ad,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (176, 'n3qf1ear,44,923605b7932a51ad,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (177, 'n3qf1ear,45,99104a5d46a6701a,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (178, 'n3qf1ear,45,99104a5d46a6701a,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (179, 'n3qf1ear,45,99104a5d46a6701a,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (180, 'n3qf1ear,45,99104a5d46a6701a,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (181, 'n3qf1ear,46,2dd7fee2a6321b67,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (182, 'n3qf1ear,46,2dd7fee2a6321b67,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (183, 'n3qf1ear,46,2dd7fee2a6321b67,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (184, 'n3qf1ear,46,2dd7fee2a6321b67,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (185, 'n3qf1ear,47,d8b5e4e8ac89f11e,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (186, 'n3qf1ear,47,d8b5e4e8ac89f11e,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (187, 'n3qf1ear,47,d8b5e4e8ac89f11e,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (188, 'n3qf1ear,47,d8b5e4e8ac89f11e,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (189, 'n3qf1ear,48,e8b7231aa7367271,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (190, 'n3qf1ear,48,e8b7231aa7367271,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (191, 'n3qf1ear,48,e8b7231aa7367271,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (192, 'n3qf1ear,48,e8b7231aa7367271,8,assistant_study,Traits,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (193, 'n3qf1ear,49,e95c13ca8ab777c1,0,,InitializeParticipant,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (194, 'n3qf1ear,49,e95c13ca8ab777c1,1,assistant_study,Consent,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (195, 'n3qf1ear,49,e95c13ca8ab777c1,6,assistant_study,Briefing,1798894901,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (196, 'n3qf1ear,49,e95c13ca8ab777c1,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (197, 'n3qf1ear,50,db0c0317364a43f9,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (198, 'n3qf1ear,50,db0c0317364a43f9,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (199, 'n3qf1ear,50,db0c0317364a43f9,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (200, 'n3qf1ear,50,db0c0317364a43f9,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (201, 'n3qf1ear,51,4851791802006675,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (202, 'n3qf1ear,51,4851791802006675,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (203, 'n3qf1ear,51,4851791802006675,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (204, 'n3qf1ear,51,4851791802006675,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (205, 'n3qf1ear,52,182fcf6634953588,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (206, 'n3qf1ear,52,182fcf6634953588,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (207, 'n3qf1ear,52,182fcf6634953588,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (208, 'n3qf1ear,52,182fcf6634953588,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (209, 'n3qf1ear,53,99b3b7322dadee67,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (210, 'n3qf1ear,53,99b3b7322dadee67,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (211, 'n3qf1ear,53,99b3b7322dadee67,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (212, 'n3qf1ear,53,99b3b7322dadee67,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (213, 'n3qf1ear,54,5dec7f80132b2d49,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (214, 'n3qf1ear,54,5dec7f80132b2d49,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (215, 'n3qf1ear,54,5dec7f80132b2d49,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (216, 'n3qf1ear,54,5dec7f80132b2d49,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (217, 'n3qf1ear,55,b592abe94b60954c,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (218, 'n3qf1ear,55,b592abe94b60954c,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (219, 'n3qf1ear,55,b592abe94b60954c,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (220, 'n3qf1ear,55,b592abe94b60954c,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (221, 'n3qf1ear,56,29020baab6dbc573,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (222, 'n3qf1ear,56,29020baab6dbc573,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (223, 'n3qf1ear,56,29020baab6dbc573,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (224, 'n3qf1ear,56,29020baab6dbc573,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (225, 'n3qf1ear,57,e0f4c4edff3ae8d2,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (226, 'n3qf1ear,57,e0f4c4edff3ae8d2,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (227, 'n3qf1ear,57,e0f4c4edff3ae8d2,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (228, 'n3qf1ear,57,e0f4c4edff3ae8d2,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (229, 'n3qf1ear,58,409e6b387a6f9dba,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (230, 'n3qf1ear,58,409e6b387a6f9dba,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (231, 'n3qf1ear,58,409e6b387a6f9dba,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (232, 'n3qf1ear,58,409e6b387a6f9dba,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (233, 'n3qf1ear,59,fdaa7c64810bd887,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (234, 'n3qf1ear,59,fdaa7c64810bd887,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (235, 'n3qf1ear,59,fdaa7c64810bd887,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (236, 'n3qf1ear,59,fdaa7c64810bd887,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (237, 'n3qf1ear,60,0e4dd1ebb0d74ec8,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (238, 'n3qf1ear,60,0e4dd1ebb0d74ec8,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (239, 'n3qf1ear,60,0e4dd1ebb0d74ec8,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (240, 'n3qf1ear,60,0e4dd1ebb0d74ec8,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (241, 'n3qf1ear,61,0153813bed22fba8,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (242, 'n3qf1ear,61,0153813bed22fba8,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (243, 'n3qf1ear,61,0153813bed22fba8,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (244, 'n3qf1ear,61,0153813bed22fba8,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (245, 'n3qf1ear,62,433240b5d09439ba,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (246, 'n3qf1ear,62,433240b5d09439ba,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (247, 'n3qf1ear,62,433240b5d09439ba,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (248, 'n3qf1ear,62,433240b5d09439ba,8,assistant_study,Traits,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (249, 'n3qf1ear,63,1d34e38417c80aac,0,,InitializeParticipant,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (250, 'n3qf1ear,63,1d34e38417c80aac,1,assistant_study,Consent,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (251, 'n3qf1ear,63,1d34e38417c80aac,6,assistant_study,Briefing,1798894902,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (252, 'n3qf1ear,63,1d34e38417c80aac,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (253, 'n3qf1ear,64,4bf165491c4ddff3,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (254, 'n3qf1ear,64,4bf165491c4ddff3,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (255, 'n3qf1ear,64,4bf165491c4ddff3,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (256, 'n3qf1ear,64,4bf165491c4ddff3,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (257, 'n3qf1ear,65,326f4191a6cd9466,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (258, 'n3qf1ear,65,326f4191a6cd9466,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (259, 'n3qf1ear,65,326f4191a6cd9466,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (260, 'n3qf1ear,65,326f4191a6cd9466,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (261, 'n3qf1ear,66,3921e6ab4dea8974,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (262, 'n3qf1ear,66,3921e6ab4dea8974,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (263, 'n3qf1ear,66,3921e6ab4dea8974,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (264, 'n3qf1ear,66,3921e6ab4dea8974,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (265, 'n3qf1ear,67,8f89aeef8821e59c,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (266, 'n3qf1ear,67,8f89aeef8821e59c,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (267, 'n3qf1ear,67,8f89aeef8821e59c,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (268, 'n3qf1ear,67,8f89aeef8821e59c,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (269, 'n3qf1ear,68,313388e8994fb40b,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (270, 'n3qf1ear,68,313388e8994fb40b,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (271, 'n3qf1ear,68,313388e8994fb40b,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (272, 'n3qf1ear,68,313388e8994fb40b,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (273, 'n3qf1ear,69,d6be7b5262873f62,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (274, 'n3qf1ear,69,d6be7b5262873f62,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (275, 'n3qf1ear,69,d6be7b5262873f62,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (276, 'n3qf1ear,69,d6be7b5262873f62,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (277, 'n3qf1ear,70,6959a7b832785547,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (278, 'n3qf1ear,70,6959a7b832785547,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (279, 'n3qf1ear,70,6959a7b832785547,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (280, 'n3qf1ear,70,6959a7b832785547,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (281, 'n3qf1ear,71,d449c42ae522357e,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (282, 'n3qf1ear,71,d449c42ae522357e,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (283, 'n3qf1ear,71,d449c42ae522357e,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (284, 'n3qf1ear,71,d449c42ae522357e,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (285, 'n3qf1ear,72,533da39e7449b660,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (286, 'n3qf1ear,72,533da39e7449b660,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (287, 'n3qf1ear,72,533da39e7449b660,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (288, 'n3qf1ear,72,533da39e7449b660,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (289, 'n3qf1ear,73,6f7c340ec67569ce,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (290, 'n3qf1ear,73,6f7c340ec67569ce,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (291, 'n3qf1ear,73,6f7c340ec67569ce,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (292, 'n3qf1ear,73,6f7c340ec67569ce,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (293, 'n3qf1ear,74,700b9cecc8c3b964,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (294, 'n3qf1ear,74,700b9cecc8c3b964,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (295, 'n3qf1ear,74,700b9cecc8c3b964,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (296, 'n3qf1ear,74,700b9cecc8c3b964,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (297, 'n3qf1ear,75,0e06fefede0b2d7f,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (298, 'n3qf1ear,75,0e06fefede0b2d7f,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (299, 'n3qf1ear,75,0e06fefede0b2d7f,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (300, 'n3qf1ear,75,0e06fefede0b2d7f,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (301, 'n3qf1ear,76,21d90e5e29e007e5,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (302, 'n3qf1ear,76,21d90e5e29e007e5,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (303, 'n3qf1ear,76,21d90e5e29e007e5,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (304, 'n3qf1ear,76,21d90e5e29e007e5,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (305, 'n3qf1ear,77,0cf3cbc67138a5c0,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (306, 'n3qf1ear,77,0cf3cbc67138a5c0,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (307, 'n3qf1ear,77,0cf3cbc67138a5c0,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (308, 'n3qf1ear,77,0cf3cbc67138a5c0,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (309, 'n3qf1ear,78,cccd649a2cf9d279,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (310, 'n3qf1ear,78,cccd649a2cf9d279,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (311, 'n3qf1ear,78,cccd649a2cf9d279,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (312, 'n3qf1ear,78,cccd649a2cf9d279,8,assistant_study,Traits,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (313, 'n3qf1ear,79,70b7d7fd472483a2,0,,InitializeParticipant,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (314, 'n3qf1ear,79,70b7d7fd472483a2,1,assistant_study,Consent,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (315, 'n3qf1ear,79,70b7d7fd472483a2,6,assistant_study,Briefing,1798894903,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (316, 'n3qf1ear,79,70b7d7fd472483a2,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (317, 'n3qf1ear,80,71f0daf0a9ed0108,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (318, 'n3qf1ear,80,71f0daf0a9ed0108,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (319, 'n3qf1ear,80,71f0daf0a9ed0108,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (320, 'n3qf1ear,80,71f0daf0a9ed0108,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (321, 'n3qf1ear,81,2a871c014c21d41e,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (322, 'n3qf1ear,81,2a871c014c21d41e,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (323, 'n3qf1ear,81,2a871c014c21d41e,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (324, 'n3qf1ear,81,2a871c014c21d41e,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (325, 'n3qf1ear,82,ab0dce240920b315,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (326, 'n3qf1ear,82,ab0dce240920b315,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (327, 'n3qf1ear,82,ab0dce240920b315,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (328, 'n3qf1ear,82,ab0dce240920b315,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (329, 'n3qf1ear,83,a6c41f18eecd798e,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (330, 'n3qf1ear,83,a6c41f18eecd798e,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (331, 'n3qf1ear,83,a6c41f18eecd798e,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (332, 'n3qf1ear,83,a6c41f18eecd798e,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (333, 'n3qf1ear,84,3a0c2838e1ae8e3d,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (334, 'n3qf1ear,84,3a0c2838e1ae8e3d,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (335, 'n3qf1ear,84,3a0c2838e1ae8e3d,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (336, 'n3qf1ear,84,3a0c2838e1ae8e3d,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (337, 'n3qf1ear,85,9224065e6a22298e,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (338, 'n3qf1ear,85,9224065e6a22298e,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (339, 'n3qf1ear,85,9224065e6a22298e,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (340, 'n3qf1ear,85,9224065e6a22298e,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (341, 'n3qf1ear,86,f6035b63ff82a59c,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (342, 'n3qf1ear,86,f6035b63ff82a59c,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (343, 'n3qf1ear,86,f6035b63ff82a59c,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (344, 'n3qf1ear,86,f6035b63ff82a59c,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (345, 'n3qf1ear,87,8a9123aff222c34f,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (346, 'n3qf1ear,87,8a9123aff222c34f,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (347, 'n3qf1ear,87,8a9123aff222c34f,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (348, 'n3qf1ear,87,8a9123aff222c34f,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (349, 'n3qf1ear,88,841bc80d4ed81a59,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (350, 'n3qf1ear,88,841bc80d4ed81a59,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (351, 'n3qf1ear,88,841bc80d4ed81a59,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (352, 'n3qf1ear,88,841bc80d4ed81a59,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (353, 'n3qf1ear,89,0d24ebb829a627ee,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (354, 'n3qf1ear,89,0d24ebb829a627ee,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (355, 'n3qf1ear,89,0d24ebb829a627ee,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (356, 'n3qf1ear,89,0d24ebb829a627ee,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (357, 'n3qf1ear,90,2524b9d156903c20,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (358, 'n3qf1ear,90,2524b9d156903c20,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (359, 'n3qf1ear,90,2524b9d156903c20,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (360, 'n3qf1ear,90,2524b9d156903c20,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (361, 'n3qf1ear,91,a1273aaf75e42dca,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (362, 'n3qf1ear,91,a1273aaf75e42dca,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (363, 'n3qf1ear,91,a1273aaf75e42dca,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (364, 'n3qf1ear,91,a1273aaf75e42dca,8,assistant_study,Traits,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (365, 'n3qf1ear,92,8e72bc7f1b5d918b,0,,InitializeParticipant,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (366, 'n3qf1ear,92,8e72bc7f1b5d918b,1,assistant_study,Consent,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (367, 'n3qf1ear,92,8e72bc7f1b5d918b,6,assistant_study,Briefing,1798894904,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (368, 'n3qf1ear,92,8e72bc7f1b5d918b,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (369, 'n3qf1ear,93,32a1b33316b8cd97,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (370, 'n3qf1ear,93,32a1b33316b8cd97,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (371, 'n3qf1ear,93,32a1b33316b8cd97,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (372, 'n3qf1ear,93,32a1b33316b8cd97,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (373, 'n3qf1ear,94,acc871d33f59abd6,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (374, 'n3qf1ear,94,acc871d33f59abd6,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (375, 'n3qf1ear,94,acc871d33f59abd6,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (376, 'n3qf1ear,94,acc871d33f59abd6,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (377, 'n3qf1ear,95,77772f0bc41bdea7,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (378, 'n3qf1ear,95,77772f0bc41bdea7,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (379, 'n3qf1ear,95,77772f0bc41bdea7,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (380, 'n3qf1ear,95,77772f0bc41bdea7,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (381, 'n3qf1ear,96,b0d4e644fa23f1c5,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (382, 'n3qf1ear,96,b0d4e644fa23f1c5,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (383, 'n3qf1ear,96,b0d4e644fa23f1c5,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (384, 'n3qf1ear,96,b0d4e644fa23f1c5,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (385, 'n3qf1ear,97,e60ec5ea6fb21321,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (386, 'n3qf1ear,97,e60ec5ea6fb21321,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (387, 'n3qf1ear,97,e60ec5ea6fb21321,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (388, 'n3qf1ear,97,e60ec5ea6fb21321,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (389, 'n3qf1ear,98,66f45493f5b38896,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (390, 'n3qf1ear,98,66f45493f5b38896,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (391, 'n3qf1ear,98,66f45493f5b38896,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (392, 'n3qf1ear,98,66f45493f5b38896,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (393, 'n3qf1ear,99,9f2f42186109a8dd,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (394, 'n3qf1ear,99,9f2f42186109a8dd,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (395, 'n3qf1ear,99,9f2f42186109a8dd,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (396, 'n3qf1ear,99,9f2f42186109a8dd,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (397, 'n3qf1ear,100,9b7915de6cb4ba03,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (398, 'n3qf1ear,100,9b7915de6cb4ba03,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (399, 'n3qf1ear,100,9b7915de6cb4ba03,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (400, 'n3qf1ear,100,9b7915de6cb4ba03,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (401, 'n3qf1ear,101,2fc88e09a79b3c8e,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (402, 'n3qf1ear,101,2fc88e09a79b3c8e,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (403, 'n3qf1ear,101,2fc88e09a79b3c8e,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (404, 'n3qf1ear,101,2fc88e09a79b3c8e,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (405, 'n3qf1ear,102,a1734af31aada29c,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (406, 'n3qf1ear,102,a1734af31aada29c,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (407, 'n3qf1ear,102,a1734af31aada29c,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (408, 'n3qf1ear,102,a1734af31aada29c,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (409, 'n3qf1ear,103,14dc1c28d2813c85,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (410, 'n3qf1ear,103,14dc1c28d2813c85,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (411, 'n3qf1ear,103,14dc1c28d2813c85,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (412, 'n3qf1ear,103,14dc1c28d2813c85,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (413, 'n3qf1ear,104,35ffdde16d966875,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (414, 'n3qf1ear,104,35ffdde16d966875,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (415, 'n3qf1ear,104,35ffdde16d966875,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (416, 'n3qf1ear,104,35ffdde16d966875,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (417, 'n3qf1ear,105,77b2bf62bfdaeafe,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (418, 'n3qf1ear,105,77b2bf62bfdaeafe,1,assistant_study,Consent,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (419, 'n3qf1ear,105,77b2bf62bfdaeafe,6,assistant_study,Briefing,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (420, 'n3qf1ear,105,77b2bf62bfdaeafe,8,assistant_study,Traits,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (421, 'n3qf1ear,106,4705b618b4e9a06b,0,,InitializeParticipant,1798894905,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (422, 'n3qf1ear,106,4705b618b4e9a06b,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (423, 'n3qf1ear,106,4705b618b4e9a06b,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (424, 'n3qf1ear,106,4705b618b4e9a06b,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (425, 'n3qf1ear,107,ce8bcdefa3c263f3,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (426, 'n3qf1ear,107,ce8bcdefa3c263f3,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (427, 'n3qf1ear,107,ce8bcdefa3c263f3,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (428, 'n3qf1ear,107,ce8bcdefa3c263f3,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (429, 'n3qf1ear,108,5656ef98fbaaa239,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (430, 'n3qf1ear,108,5656ef98fbaaa239,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (431, 'n3qf1ear,108,5656ef98fbaaa239,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (432, 'n3qf1ear,108,5656ef98fbaaa239,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (433, 'n3qf1ear,109,5b3dced408c365c4,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (434, 'n3qf1ear,109,5b3dced408c365c4,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (435, 'n3qf1ear,109,5b3dced408c365c4,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (436, 'n3qf1ear,109,5b3dced408c365c4,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (437, 'n3qf1ear,110,ea05c7f384879f3b,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (438, 'n3qf1ear,110,ea05c7f384879f3b,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (439, 'n3qf1ear,110,ea05c7f384879f3b,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (440, 'n3qf1ear,110,ea05c7f384879f3b,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (441, 'n3qf1ear,111,ed56bb58d285271a,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (442, 'n3qf1ear,111,ed56bb58d285271a,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (443, 'n3qf1ear,111,ed56bb58d285271a,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (444, 'n3qf1ear,111,ed56bb58d285271a,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (445, 'n3qf1ear,112,c2c12019e9f23cdc,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (446, 'n3qf1ear,112,c2c12019e9f23cdc,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (447, 'n3qf1ear,112,c2c12019e9f23cdc,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (448, 'n3qf1ear,112,c2c12019e9f23cdc,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (449, 'n3qf1ear,113,6ee1a26fc4b844f0,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (450, 'n3qf1ear,113,6ee1a26fc4b844f0,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (451, 'n3qf1ear,113,6ee1a26fc4b844f0,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (452, 'n3qf1ear,113,6ee1a26fc4b844f0,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (453, 'n3qf1ear,114,c09ea66d60d416fa,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (454, 'n3qf1ear,114,c09ea66d60d416fa,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (455, 'n3qf1ear,114,c09ea66d60d416fa,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (456, 'n3qf1ear,114,c09ea66d60d416fa,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (457, 'n3qf1ear,115,15f388a4aef7186d,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (458, 'n3qf1ear,115,15f388a4aef7186d,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (459, 'n3qf1ear,115,15f388a4aef7186d,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (460, 'n3qf1ear,115,15f388a4aef7186d,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (461, 'n3qf1ear,116,82d4a96cbaa904d2,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (462, 'n3qf1ear,116,82d4a96cbaa904d2,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (463, 'n3qf1ear,116,82d4a96cbaa904d2,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (464, 'n3qf1ear,116,82d4a96cbaa904d2,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (465, 'n3qf1ear,117,269640e4166f0193,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (466, 'n3qf1ear,117,269640e4166f0193,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (467, 'n3qf1ear,117,269640e4166f0193,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (468, 'n3qf1ear,117,269640e4166f0193,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (469, 'n3qf1ear,118,e987b4a493e5f268,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (470, 'n3qf1ear,118,e987b4a493e5f268,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (471, 'n3qf1ear,118,e987b4a493e5f268,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (472, 'n3qf1ear,118,e987b4a493e5f268,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (473, 'n3qf1ear,119,78aeb07deeda8efa,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (474, 'n3qf1ear,119,78aeb07deeda8efa,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (475, 'n3qf1ear,119,78aeb07deeda8efa,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (476, 'n3qf1ear,119,78aeb07deeda8efa,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (477, 'n3qf1ear,120,9b02ad71dbe6e311,0,,InitializeParticipant,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (478, 'n3qf1ear,120,9b02ad71dbe6e311,1,assistant_study,Consent,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (479, 'n3qf1ear,120,9b02ad71dbe6e311,6,assistant_study,Briefing,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (480, 'n3qf1ear,120,9b02ad71dbe6e311,8,assistant_study,Traits,1798894906,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (481, 'n3qf1ear,121,2f9139ec2f98db60,0,,InitializeParticipant,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (482, 'n3qf1ear,121,2f9139ec2f98db60,1,assistant_study,Consent,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (483, 'n3qf1ear,121,2f9139ec2f98db60,6,assistant_study,Briefing,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (484, 'n3qf1ear,121,2f9139ec2f98db60,8,assistant_study,Traits,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (485, 'n3qf1ear,122,90a55528514c9a3b,0,,InitializeParticipant,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (486, 'n3qf1ear,122,90a55528514c9a3b,1,assistant_study,Consent,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (487, 'n3qf1ear,122,90a55528514c9a3b,6,assistant_study,Briefing,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (488, 'n3qf1ear,122,90a55528514c9a3b,8,assistant_study,Traits,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (489, 'n3qf1ear,123,f0eecf57c60643f3,0,,InitializeParticipant,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (490, 'n3qf1ear,123,f0eecf57c60643f3,1,assistant_study,Consent,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (491, 'n3qf1ear,123,f0eecf57c60643f3,6,assistant_study,Briefing,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (492, 'n3qf1ear,123,f0eecf57c60643f3,8,assistant_study,Traits,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (493, 'n3qf1ear,124,0adab1a7719a1a35,0,,InitializeParticipant,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (494, 'n3qf1ear,124,0adab1a7719a1a35,1,assistant_study,Consent,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (495, 'n3qf1ear,124,0adab1a7719a1a35,6,assistant_study,Briefing,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (496, 'n3qf1ear,124,0adab1a7719a1a35,8,assistant_study,Traits,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (497, 'n3qf1ear,125,a1acac9d3762dd9d,0,,InitializeParticipant,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (498, 'n3qf1ear,125,a1acac9d3762dd9d,1,assistant_study,Consent,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (499, 'n3qf1ear,125,a1acac9d3762dd9d,6,assistant_study,Briefing,1798894907,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (500, 'n3qf1ear,125,a1acac9d3762dd9d,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (501, 'n3qf1ear,126,a5a67887fd17bbc6,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (502, 'n3qf1ear,126,a5a67887fd17bbc6,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (503, 'n3qf1ear,126,a5a67887fd17bbc6,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (504, 'n3qf1ear,126,a5a67887fd17bbc6,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (505, 'n3qf1ear,127,1f95f467ea78edf5,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (506, 'n3qf1ear,127,1f95f467ea78edf5,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (507, 'n3qf1ear,127,1f95f467ea78edf5,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (508, 'n3qf1ear,127,1f95f467ea78edf5,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (509, 'n3qf1ear,128,ddcd3eea3981b080,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (510, 'n3qf1ear,128,ddcd3eea3981b080,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (511, 'n3qf1ear,128,ddcd3eea3981b080,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (512, 'n3qf1ear,128,ddcd3eea3981b080,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (513, 'n3qf1ear,129,f4bf41e991b69d37,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (514, 'n3qf1ear,129,f4bf41e991b69d37,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (515, 'n3qf1ear,129,f4bf41e991b69d37,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (516, 'n3qf1ear,129,f4bf41e991b69d37,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (517, 'n3qf1ear,130,cddcf7a3070c6287,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (518, 'n3qf1ear,130,cddcf7a3070c6287,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (519, 'n3qf1ear,130,cddcf7a3070c6287,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (520, 'n3qf1ear,130,cddcf7a3070c6287,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (521, 'n3qf1ear,131,b34ca77d762a0d84,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (522, 'n3qf1ear,131,b34ca77d762a0d84,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (523, 'n3qf1ear,131,b34ca77d762a0d84,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (524, 'n3qf1ear,131,b34ca77d762a0d84,8,assistant_study,Traits,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (525, 'n3qf1ear,132,1015482a21e51b38,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (526, 'n3qf1ear,133,39829e026930553b,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (527, 'n3qf1ear,133,39829e026930553b,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (528, 'n3qf1ear,133,39829e026930553b,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (529, 'n3qf1ear,134,25e6c6602f536486,0,,InitializeParticipant,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (530, 'n3qf1ear,134,25e6c6602f536486,1,assistant_study,Consent,1798894908,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (531, 'n3qf1ear,134,25e6c6602f536486,6,assistant_study,Briefing,1798894908,1,0,0
');
INSERT INTO public.otree_participant VALUES (3, 'gAR9lC4=
', 1, 'p-7482497c4fa0', 3, '0.40', '', '2027-01-02 13:01:38.172736', NULL, NULL, 9, '[]', 'd5cfa541753244a8', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (5, 'gAR9lC4=
', 1, 'p-6566b6328142', 5, '0.40', '', '2027-01-02 13:01:38.299628', NULL, NULL, 9, '[]', '93c517f6b424f5f0', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (7, 'gAR9lC4=
', 1, 'p-64c18c18eeae', 7, '0.10', '', '2027-01-02 13:01:38.440514', NULL, NULL, 9, '[]', '8122677ce42e4cc4', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (9, 'gAR9lC4=
', 1, 'p-c7714a2db17b', 9, '0.40', '', '2027-01-02 13:01:38.668344', NULL, NULL, 9, '[]', '4e5fc4256f2bf553', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (11, 'gAR9lC4=
', 1, 'p-b75ff9a5f852', 11, '0.30', '', '2027-01-02 13:01:38.847632', NULL, NULL, 9, '[]', 'eace97ba1cbd2c53', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (13, 'gAR9lC4=
', 1, 'p-553f20ac73d0', 13, '0.60', '', '2027-01-02 13:01:39.003366', NULL, NULL, 9, '[]', 'b72a9e9d06aedfd0', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (15, 'gAR9lC4=
', 1, 'p-e17869adde6a', 15, '0.20', '', '2027-01-02 13:01:39.165009', NULL, NULL, 9, '[]', 'c1ccc025a9bb5c85', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (17, 'gAR9lC4=
', 1, 'p-1e9705e4cfd0', 17, '0.20', '', '2027-01-02 13:01:39.340094', NULL, NULL, 9, '[]', 'f8c70dbcfe140eaf', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (19, 'gAR9lC4=
', 1, 'p-fbeb22a7da23', 19, '0.30', '', '2027-01-02 13:01:39.489991', NULL, NULL, 9, '[]', '010266b5cf7c236e', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (21, 'gAR9lC4=
', 1, 'p-fc8fe9575475', 21, '0.40', '', '2027-01-02 13:01:39.662461', NULL, NULL, 9, '[]', 'b64c8702117b5a03', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (23, 'gAR9lC4=
', 1, 'p-967a150d5978', 23, '0.30', '', '2027-01-02 13:01:39.859585', NULL, NULL, 9, '[]', 'd852433559d53d2a', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (26, 'gAR9lC4=
', 1, 'p-170574a18cf1', 26, '0.30', '', '2027-01-02 13:01:40.102753', NULL, NULL, 9, '[]', '64e027f529a0b699', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (28, 'gAR9lC4=
', 1, 'p-3a2d01036d1d', 28, '0', '', '2027-01-02 13:01:40.213469', NULL, NULL, 9, '[]', '8a737d1a6668e967', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (30, 'gAR9lC4=
', 1, 'p-703608739290', 30, '0.10', '', '2027-01-02 13:01:40.495012', NULL, NULL, 9, '[]', '54b109e2e04b6a2c', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (32, 'gAR9lC4=
', 1, 'p-3ad28662ad32', 32, '0.20', '', '2027-01-02 13:01:40.661369', NULL, NULL, 9, '[]', '54eeff066eb26152', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (34, 'gAR9lC4=
', 1, 'p-3c0ee4d46e23', 34, '0.40', '', '2027-01-02 13:01:40.783509', NULL, NULL, 9, '[]', '1242456f1323056a', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (36, 'gAR9lC4=
', 1, 'p-f237233dc93d', 36, '0.40', '', '2027-01-02 13:01:40.915065', NULL, NULL, 9, '[]', 'ea61e30699fa8e4e', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (38, 'gAR9lC4=
', 1, 'p-b1d5d86c0dc7', 38, '0.40', '', '2027-01-02 13:01:41.077177', NULL, NULL, 9, '[]', 'e9b975b5b48f5d54', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (40, 'gAR9lC4=
', 1, 'p-0dfcee105c7b', 40, '0.30', '', '2027-01-02 13:01:41.193855', NULL, NULL, 9, '[]', '9b8d73e6ff9d64f1', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (42, 'gAR9lC4=
', 1, 'p-93e822059ff5', 42, '0.30', '', '2027-01-02 13:01:41.381746', NULL, NULL, 9, '[]', '47225c51ebcf7da9', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (44, 'gAR9lC4=
', 1, 'p-ff9235243cec', 44, '0.20', '', '2027-01-02 13:01:41.573672', NULL, NULL, 9, '[]', '923605b7932a51ad', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (46, 'gAR9lC4=
', 1, 'p-838921e9a597', 46, '0.40', '', '2027-01-02 13:01:41.727785', NULL, NULL, 9, '[]', '2dd7fee2a6321b67', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (48, 'gAR9lC4=
', 1, 'p-de3c93a3bf2a', 48, '0.50', '', '2027-01-02 13:01:41.896949', NULL, NULL, 9, '[]', 'e8b7231aa7367271', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (50, 'gAR9lC4=
', 1, 'p-2e0dafaa2ffd', 50, '0.30', '', '2027-01-02 13:01:42.044101', NULL, NULL, 9, '[]', 'db0c0317364a43f9', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (52, 'gAR9lC4=
', 1, 'p-1aba4a692c44', 52, '0', '', '2027-01-02 13:01:42.166201', NULL, NULL, 9, '[]', '182fcf6634953588', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (54, 'gAR9lC4=
', 1, 'p-2f55c804d64b', 54, '0.20', '', '2027-01-02 13:01:42.343670', NULL, NULL, 9, '[]', '5dec7f80132b2d49', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (57, 'gAR9lC4=
', 1, 'p-49791a9c4b01', 57, '0.10', '', '2027-01-02 13:01:42.571319', NULL, NULL, 9, '[]', 'e0f4c4edff3ae8d2', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (59, 'gAR9lC4=
', 1, 'p-a967f7224c92', 59, '0.30', '', '2027-01-02 13:01:42.738928', NULL, NULL, 9, '[]', 'fdaa7c64810bd887', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (61, 'gAR9lC4=
', 1, 'p-328720f8350c', 61, '0.30', '', '2027-01-02 13:01:42.855451', NULL, NULL, 9, '[]', '0153813bed22fba8', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (63, 'gAR9lC4=
', 1, 'p-f63061a89f75', 63, '0.20', '', '2027-01-02 13:01:42.966753', NULL, NULL, 9, '[]', '1d34e38417c80aac', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (65, 'gAR9lC4=
', 1, 'p-9df4290b6d24', 65, '0.30', '', '2027-01-02 13:01:43.103342', NULL, NULL, 9, '[]', '326f4191a6cd9466', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (67, 'gAR9lC4=
', 1, 'p-7b09cdc3ee8a', 67, '0', '', '2027-01-02 13:01:43.260938', NULL, NULL, 9, '[]', '8f89aeef8821e59c', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (69, 'gAR9lC4=
', 1, 'p-382e58747564', 69, '0.50', '', '2027-01-02 13:01:43.387714', NULL, NULL, 9, '[]', 'd6be7b5262873f62', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (71, 'gAR9lC4=
', 1, 'p-95481a37535f', 71, '0.40', '', '2027-01-02 13:01:43.490463', NULL, NULL, 9, '[]', 'd449c42ae522357e', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (73, 'gAR9lC4=
', 1, 'p-5fb3f54c12c4', 73, '0.50', '', '2027-01-02 13:01:43.639550', NULL, NULL, 9, '[]', '6f7c340ec67569ce', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (135, 'gAR9lC4=
', 1, NULL, 135, '0', '', NULL, NULL, NULL, 0, '[]', '4d33a2b7d8584106', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (136, 'gAR9lC4=
', 1, NULL, 136, '0', '', NULL, NULL, NULL, 0, '[]', '0065ff5263de4c87', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (137, 'gAR9lC4=
', 1, NULL, 137, '0', '', NULL, NULL, NULL, 0, '[]', '1efed3915c0b0840', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (138, 'gAR9lC4=
', 1, NULL, 138, '0', '', NULL, NULL, NULL, 0, '[]', '3ad8aaa5af22f037', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (139, 'gAR9lC4=
', 1, NULL, 139, '0', '', NULL, NULL, NULL, 0, '[]', '3e3c2e3ce5378232', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (140, 'gAR9lC4=
', 1, NULL, 140, '0', '', NULL, NULL, NULL, 0, '[]', '8ff66f74257fa534', 'n3qf1ear', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (1, 'gAR9lC4=
', 1, 'p-95574c9f6823', 1, '0.40', '', '2027-01-02 13:01:38.030168', NULL, NULL, 9, '[]', 'w60pweod', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (2, 'gAR9lC4=
', 1, 'p-84122899a38e', 2, '0.30', '', '2027-01-02 13:01:38.105464', NULL, NULL, 9, '[]', '5fb3ff34a6e0aa29', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (4, 'gAR9lC4=
', 1, 'p-3296dfba7a7f', 4, '0.40', '', '2027-01-02 13:01:38.235029', NULL, NULL, 9, '[]', '7d12a197c2889d15', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (6, 'gAR9lC4=
', 1, 'p-5cd5fa5acfe9', 6, '0.30', '', '2027-01-02 13:01:38.358592', NULL, NULL, 9, '[]', '46b51c610396fd27', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (76, 'gAR9lC4=
', 1, 'p-32793bcfba15', 76, '0.20', '', '2027-01-02 13:01:43.802854', NULL, NULL, 9, '[]', '21d90e5e29e007e5', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (78, 'gAR9lC4=
', 1, 'p-f49ff034934f', 78, '0.50', '', '2027-01-02 13:01:43.925564', NULL, NULL, 9, '[]', 'cccd649a2cf9d279', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (80, 'gAR9lC4=
', 1, 'p-78c83e1ab6e1', 80, '0.40', '', '2027-01-02 13:01:44.042268', NULL, NULL, 9, '[]', '71f0daf0a9ed0108', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (83, 'gAR9lC4=
', 1, 'p-9e57bbf56583', 83, '0.30', '', '2027-01-02 13:01:44.236943', NULL, NULL, 9, '[]', 'a6c41f18eecd798e', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (85, 'gAR9lC4=
', 1, 'p-ff7fd8e9f971', 85, '0.20', '', '2027-01-02 13:01:44.441998', NULL, NULL, 9, '[]', '9224065e6a22298e', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (87, 'gAR9lC4=
', 1, 'p-8364ad7937f1', 87, '0.50', '', '2027-01-02 13:01:44.560744', NULL, NULL, 9, '[]', '8a9123aff222c34f', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (89, 'gAR9lC4=
', 1, 'p-ca069da467cc', 89, '0.30', '', '2027-01-02 13:01:44.707081', NULL, NULL, 9, '[]', '0d24ebb829a627ee', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (91, 'gAR9lC4=
', 1, 'p-afed0dbb0995', 91, '0.30', '', '2027-01-02 13:01:44.904701', NULL, NULL, 9, '[]', 'a1273aaf75e42dca', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (93, 'gAR9lC4=
', 1, 'p-cfa6cee49e93', 93, '0.30', '', '2027-01-02 13:01:45.034242', NULL, NULL, 9, '[]', '32a1b33316b8cd97', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (95, 'gAR9lC4=
', 1, 'p-594891e00e9b', 95, '0.20', '', '2027-01-02 13:01:45.184270', NULL, NULL, 9, '[]', '77772f0bc41bdea7', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (97, 'gAR9lC4=
', 1, 'p-356241e5d75e', 97, '0.20', '', '2027-01-02 13:01:45.301753', NULL, NULL, 9, '[]', 'e60ec5ea6fb21321', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (99, 'gAR9lC4=
', 1, 'p-f93808ed0edd', 99, '0.40', '', '2027-01-02 13:01:45.510296', NULL, NULL, 9, '[]', '9f2f42186109a8dd', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (101, 'gAR9lC4=
', 1, 'p-f595b40aa5ba', 101, '0.60', '', '2027-01-02 13:01:45.637723', NULL, NULL, 9, '[]', '2fc88e09a79b3c8e', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (103, 'gAR9lC4=
', 1, 'p-b01f1f21e4e6', 103, '0.30', '', '2027-01-02 13:01:45.790497', NULL, NULL, 9, '[]', '14dc1c28d2813c85', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (105, 'gAR9lC4=
', 1, 'p-1f0be04afb2e', 105, '0.10', '', '2027-01-02 13:01:45.928509', NULL, NULL, 9, '[]', '77b2bf62bfdaeafe', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (108, 'gAR9lC4=
', 1, 'p-7e4f62a936d5', 108, '0.40', '', '2027-01-02 13:01:46.142719', NULL, NULL, 9, '[]', '5656ef98fbaaa239', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (110, 'gAR9lC4=
', 1, 'p-a900a7a3aebc', 110, '0.10', '', '2027-01-02 13:01:46.319224', NULL, NULL, 9, '[]', 'ea05c7f384879f3b', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (112, 'gAR9lC4=
', 1, 'p-a83c33523dbd', 112, '0.10', '', '2027-01-02 13:01:46.456757', NULL, NULL, 9, '[]', 'c2c12019e9f23cdc', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (114, 'gAR9lC4=
', 1, 'p-113e529f8d72', 114, '0.50', '', '2027-01-02 13:01:46.559242', NULL, NULL, 9, '[]', 'c09ea66d60d416fa', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (116, 'gAR9lC4=
', 1, 'p-f2ce0b2030cf', 116, '0.30', '', '2027-01-02 13:01:46.685499', NULL, NULL, 9, '[]', '82d4a96cbaa904d2', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (118, 'gAR9lC4=
', 1, 'p-48494fecfbd6', 118, '0.40', '', '2027-01-02 13:01:46.803495', NULL, NULL, 9, '[]', 'e987b4a493e5f268', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (120, 'gAR9lC4=
', 1, 'p-333a7b0dc2c7', 120, '0.10', '', '2027-01-02 13:01:46.914189', NULL, NULL, 9, '[]', '9b02ad71dbe6e311', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (122, 'gAR9lC4=
', 1, 'p-85b90233ec86', 122, '0.10', '', '2027-01-02 13:01:47.694060', NULL, NULL, 9, '[]', '90a55528514c9a3b', 'n3qf1ear', true, 1798894907, 1798894907, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (124, 'gAR9lC4=
', 1, 'p-5ef03c15c984', 124, '0.20', '', '2027-01-02 13:01:47.926759', NULL, NULL, 9, '[]', '0adab1a7719a1a35', 'n3qf1ear', true, 1798894907, 1798894907, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (126, 'gAR9lC4=
', 1, 'p-b59ccc5e66e7', 126, '0.40', '', '2027-01-02 13:01:48.034850', NULL, NULL, 9, '[]', 'a5a67887fd17bbc6', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (128, 'gAR9lC4=
', 1, 'p-670035c7a280', 128, '0.40', '', '2027-01-02 13:01:48.146790', NULL, NULL, 9, '[]', 'ddcd3eea3981b080', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (130, 'gAR9lC4=
', 1, 'p-1e017c633990', 130, '0.50', '', '2027-01-02 13:01:48.259769', NULL, NULL, 9, '[]', 'cddcf7a3070c6287', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (132, 'gAR9lC4=
', 1, 'p-322682d76736', 132, '0', '', '2027-01-02 13:01:48.529758', NULL, NULL, 1, '[]', '1015482a21e51b38', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Consent', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (134, 'gAR9lC4=
', 1, 'p-9397c01459e4', 134, '0', '', '2027-01-02 13:01:48.599891', NULL, NULL, 8, '[]', '25e6c6602f536486', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Traits', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (8, 'gAR9lC4=
', 1, 'p-d78524134579', 8, '0.30', '', '2027-01-02 13:01:38.575780', NULL, NULL, 9, '[]', '2b581f9fca1c1f7d', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (10, 'gAR9lC4=
', 1, 'p-585f7ffe74fc', 10, '0.40', '', '2027-01-02 13:01:38.747816', NULL, NULL, 9, '[]', '2f7ec23258b6b778', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (12, 'gAR9lC4=
', 1, 'p-de003c84a39d', 12, '0.20', '', '2027-01-02 13:01:38.933470', NULL, NULL, 9, '[]', 'cb69f51326079433', 'n3qf1ear', true, 1798894898, 1798894898, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (14, 'gAR9lC4=
', 1, 'p-a55b793cf626', 14, '0.50', '', '2027-01-02 13:01:39.081085', NULL, NULL, 9, '[]', '32d2f25d7d90e413', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (16, 'gAR9lC4=
', 1, 'p-f1b9ea28396a', 16, '0.20', '', '2027-01-02 13:01:39.274080', NULL, NULL, 9, '[]', 'b65729bc2c1b351c', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (18, 'gAR9lC4=
', 1, 'p-526d3b117468', 18, '0.30', '', '2027-01-02 13:01:39.421101', NULL, NULL, 9, '[]', '7b7be522e87bf63c', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (20, 'gAR9lC4=
', 1, 'p-f18b792ccecc', 20, '0.20', '', '2027-01-02 13:01:39.557432', NULL, NULL, 9, '[]', 'c0227a79081f82a3', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (22, 'gAR9lC4=
', 1, 'p-d0974b3391df', 22, '0.30', '', '2027-01-02 13:01:39.785034', NULL, NULL, 9, '[]', '7817293c8d609982', 'n3qf1ear', true, 1798894899, 1798894899, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (24, 'gAR9lC4=
', 1, 'p-22fd78cba53c', 24, '0.20', '', '2027-01-02 13:01:39.954523', NULL, NULL, 9, '[]', 'eb5cbc2a08eadda8', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (25, 'gAR9lC4=
', 1, 'p-65bb5ca88185', 25, '0.10', '', '2027-01-02 13:01:40.039903', NULL, NULL, 9, '[]', '9740f7b0efa30048', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (27, 'gAR9lC4=
', 1, 'p-e0ecb51597db', 27, '0.30', '', '2027-01-02 13:01:40.157050', NULL, NULL, 9, '[]', '1590e7a5314c52e2', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (29, 'gAR9lC4=
', 1, 'p-4845bfe0770b', 29, '0.30', '', '2027-01-02 13:01:40.301308', NULL, NULL, 9, '[]', '7ff41a6942d112a6', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (31, 'gAR9lC4=
', 1, 'p-9b27d3c4ada1', 31, '0.40', '', '2027-01-02 13:01:40.601320', NULL, NULL, 9, '[]', '98207ddf787c6030', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (33, 'gAR9lC4=
', 1, 'p-d642814eca27', 33, '0.20', '', '2027-01-02 13:01:40.727057', NULL, NULL, 9, '[]', '50f18077cb2f3e1e', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (35, 'gAR9lC4=
', 1, 'p-03aaac99d214', 35, '0.20', '', '2027-01-02 13:01:40.846720', NULL, NULL, 9, '[]', '97593d6d1d303b4b', 'n3qf1ear', true, 1798894900, 1798894900, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (37, 'gAR9lC4=
', 1, 'p-d27ba9c4951d', 37, '0.40', '', '2027-01-02 13:01:41.014273', NULL, NULL, 9, '[]', '9ad7845e054945b8', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (39, 'gAR9lC4=
', 1, 'p-b322cf32e6b4', 39, '0.40', '', '2027-01-02 13:01:41.135407', NULL, NULL, 9, '[]', '09070d02b9bd0ba5', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (41, 'gAR9lC4=
', 1, 'p-fdec37752c33', 41, '0.40', '', '2027-01-02 13:01:41.253095', NULL, NULL, 9, '[]', '6ce3c807d8a0e51c', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (43, 'gAR9lC4=
', 1, 'p-322e99829cab', 43, '0.20', '', '2027-01-02 13:01:41.471087', NULL, NULL, 9, '[]', 'ccd378ec8e8fe216', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (45, 'gAR9lC4=
', 1, 'p-db0d9513732f', 45, '0.10', '', '2027-01-02 13:01:41.639499', NULL, NULL, 9, '[]', '99104a5d46a6701a', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (47, 'gAR9lC4=
', 1, 'p-740c559391b7', 47, '0.20', '', '2027-01-02 13:01:41.814792', NULL, NULL, 9, '[]', 'd8b5e4e8ac89f11e', 'n3qf1ear', true, 1798894901, 1798894901, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (49, 'gAR9lC4=
', 1, 'p-f758d137926c', 49, '0.30', '', '2027-01-02 13:01:41.960247', NULL, NULL, 9, '[]', 'e95c13ca8ab777c1', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (51, 'gAR9lC4=
', 1, 'p-14732f29f2c3', 51, '0.50', '', '2027-01-02 13:01:42.114021', NULL, NULL, 9, '[]', '4851791802006675', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (53, 'gAR9lC4=
', 1, 'p-2215435bba21', 53, '0.30', '', '2027-01-02 13:01:42.223983', NULL, NULL, 9, '[]', '99b3b7322dadee67', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (55, 'gAR9lC4=
', 1, 'p-6b7bef4ec3e9', 55, '0.30', '', '2027-01-02 13:01:42.400551', NULL, NULL, 9, '[]', 'b592abe94b60954c', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (56, 'gAR9lC4=
', 1, 'p-23f6a3e31011', 56, '0.20', '', '2027-01-02 13:01:42.476472', NULL, NULL, 9, '[]', '29020baab6dbc573', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (58, 'gAR9lC4=
', 1, 'p-b72a7ee3c304', 58, '0.10', '', '2027-01-02 13:01:42.663678', NULL, NULL, 9, '[]', '409e6b387a6f9dba', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (60, 'gAR9lC4=
', 1, 'p-83dd149b035f', 60, '0.10', '', '2027-01-02 13:01:42.800595', NULL, NULL, 9, '[]', '0e4dd1ebb0d74ec8', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (62, 'gAR9lC4=
', 1, 'p-23713f62c6a0', 62, '0.10', '', '2027-01-02 13:01:42.913437', NULL, NULL, 9, '[]', '433240b5d09439ba', 'n3qf1ear', true, 1798894902, 1798894902, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (64, 'gAR9lC4=
', 1, 'p-bcf7f97ac586', 64, '0.20', '', '2027-01-02 13:01:43.030913', NULL, NULL, 9, '[]', '4bf165491c4ddff3', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (66, 'gAR9lC4=
', 1, 'p-1e8d9bc92fd5', 66, '0.20', '', '2027-01-02 13:01:43.169508', NULL, NULL, 9, '[]', '3921e6ab4dea8974', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (68, 'gAR9lC4=
', 1, 'p-bbf62cccb4cb', 68, '0.30', '', '2027-01-02 13:01:43.332928', NULL, NULL, 9, '[]', '313388e8994fb40b', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (70, 'gAR9lC4=
', 1, 'p-5f7f3ea9593d', 70, '0.10', '', '2027-01-02 13:01:43.436711', NULL, NULL, 9, '[]', '6959a7b832785547', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (72, 'gAR9lC4=
', 1, 'p-1123dace8b0e', 72, '0.20', '', '2027-01-02 13:01:43.573746', NULL, NULL, 9, '[]', '533da39e7449b660', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (74, 'gAR9lC4=
', 1, 'p-3288078b7351', 74, '0.20', '', '2027-01-02 13:01:43.700796', NULL, NULL, 9, '[]', '700b9cecc8c3b964', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (75, 'gAR9lC4=
', 1, 'p-29d28a5a953c', 75, '0.10', '', '2027-01-02 13:01:43.753093', NULL, NULL, 9, '[]', '0e06fefede0b2d7f', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (77, 'gAR9lC4=
', 1, 'p-7fd85a5f219d', 77, '0.20', '', '2027-01-02 13:01:43.851045', NULL, NULL, 9, '[]', '0cf3cbc67138a5c0', 'n3qf1ear', true, 1798894903, 1798894903, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (79, 'gAR9lC4=
', 1, 'p-ba2b6fe7c1e8', 79, '0.20', '', '2027-01-02 13:01:43.984174', NULL, NULL, 9, '[]', '70b7d7fd472483a2', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (81, 'gAR9lC4=
', 1, 'p-7b59c9886b5b', 81, '0.30', '', '2027-01-02 13:01:44.113478', NULL, NULL, 9, '[]', '2a871c014c21d41e', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (82, 'gAR9lC4=
', 1, 'p-49f01c23f071', 82, '0.20', '', '2027-01-02 13:01:44.175321', NULL, NULL, 9, '[]', 'ab0dce240920b315', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (84, 'gAR9lC4=
', 1, 'p-b4111dc7ac94', 84, '0.40', '', '2027-01-02 13:01:44.305408', NULL, NULL, 9, '[]', '3a0c2838e1ae8e3d', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (86, 'gAR9lC4=
', 1, 'p-3091608ab101', 86, '0.30', '', '2027-01-02 13:01:44.500238', NULL, NULL, 9, '[]', 'f6035b63ff82a59c', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (88, 'gAR9lC4=
', 1, 'p-689f680b8bfc', 88, '0.20', '', '2027-01-02 13:01:44.631837', NULL, NULL, 9, '[]', '841bc80d4ed81a59', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (90, 'gAR9lC4=
', 1, 'p-4713ab916b38', 90, '0.20', '', '2027-01-02 13:01:44.760774', NULL, NULL, 9, '[]', '2524b9d156903c20', 'n3qf1ear', true, 1798894904, 1798894904, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (92, 'gAR9lC4=
', 1, 'p-09f40dc11cd7', 92, '0.30', '', '2027-01-02 13:01:44.973535', NULL, NULL, 9, '[]', '8e72bc7f1b5d918b', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (94, 'gAR9lC4=
', 1, 'p-b82d47fa2a11', 94, '0.50', '', '2027-01-02 13:01:45.092807', NULL, NULL, 9, '[]', 'acc871d33f59abd6', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (96, 'gAR9lC4=
', 1, 'p-4d2246c04db7', 96, '0.50', '', '2027-01-02 13:01:45.244380', NULL, NULL, 9, '[]', 'b0d4e644fa23f1c5', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (98, 'gAR9lC4=
', 1, 'p-9016b3634b30', 98, '0.20', '', '2027-01-02 13:01:45.432598', NULL, NULL, 9, '[]', '66f45493f5b38896', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (100, 'gAR9lC4=
', 1, 'p-2ae1f5db04ad', 100, '0.10', '', '2027-01-02 13:01:45.579733', NULL, NULL, 9, '[]', '9b7915de6cb4ba03', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (102, 'gAR9lC4=
', 1, 'p-9d4e3b27bbd5', 102, '0.10', '', '2027-01-02 13:01:45.721064', NULL, NULL, 9, '[]', 'a1734af31aada29c', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (104, 'gAR9lC4=
', 1, 'p-76c0ac29ac53', 104, '0.10', '', '2027-01-02 13:01:45.848344', NULL, NULL, 9, '[]', '35ffdde16d966875', 'n3qf1ear', true, 1798894905, 1798894905, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (106, 'gAR9lC4=
', 1, 'p-4a344f841f35', 106, '0.40', '', '2027-01-02 13:01:45.991491', NULL, NULL, 9, '[]', '4705b618b4e9a06b', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (107, 'gAR9lC4=
', 1, 'p-1c8c855fa13a', 107, '0.50', '', '2027-01-02 13:01:46.074954', NULL, NULL, 9, '[]', 'ce8bcdefa3c263f3', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (109, 'gAR9lC4=
', 1, 'p-e87dbe57d39a', 109, '0.30', '', '2027-01-02 13:01:46.207198', NULL, NULL, 9, '[]', '5b3dced408c365c4', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (111, 'gAR9lC4=
', 1, 'p-104f9f98ca22', 111, '0.40', '', '2027-01-02 13:01:46.402784', NULL, NULL, 9, '[]', 'ed56bb58d285271a', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (113, 'gAR9lC4=
', 1, 'p-994326902eb2', 113, '0.30', '', '2027-01-02 13:01:46.506151', NULL, NULL, 9, '[]', '6ee1a26fc4b844f0', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (115, 'gAR9lC4=
', 1, 'p-e0db451a5d12', 115, '0.50', '', '2027-01-02 13:01:46.626639', NULL, NULL, 9, '[]', '15f388a4aef7186d', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (117, 'gAR9lC4=
', 1, 'p-94f3c162791c', 117, '0.20', '', '2027-01-02 13:01:46.741113', NULL, NULL, 9, '[]', '269640e4166f0193', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (119, 'gAR9lC4=
', 1, 'p-aecce15e6d05', 119, '0.20', '', '2027-01-02 13:01:46.854976', NULL, NULL, 9, '[]', '78aeb07deeda8efa', 'n3qf1ear', true, 1798894906, 1798894906, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (121, 'gAR9lC4=
', 1, 'p-73b0cb311c62', 121, '0.40', '', '2027-01-02 13:01:47.538778', NULL, NULL, 9, '[]', '2f9139ec2f98db60', 'n3qf1ear', true, 1798894907, 1798894907, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (123, 'gAR9lC4=
', 1, 'p-99738d981d22', 123, '0.40', '', '2027-01-02 13:01:47.855474', NULL, NULL, 9, '[]', 'f0eecf57c60643f3', 'n3qf1ear', true, 1798894907, 1798894907, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (125, 'gAR9lC4=
', 1, 'p-09bf16f926e3', 125, '0.20', '', '2027-01-02 13:01:47.977527', NULL, NULL, 9, '[]', 'a1acac9d3762dd9d', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (127, 'gAR9lC4=
', 1, 'p-d63a7c664cbc', 127, '0.40', '', '2027-01-02 13:01:48.087348', NULL, NULL, 9, '[]', '1f95f467ea78edf5', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (129, 'gAR9lC4=
', 1, 'p-c775b7142a16', 129, '0.30', '', '2027-01-02 13:01:48.199185', NULL, NULL, 9, '[]', 'f4bf41e991b69d37', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (131, 'gAR9lC4=
', 1, 'p-eb442012a11e', 131, '0.60', '', '2027-01-02 13:01:48.356747', NULL, NULL, 9, '[]', 'b34ca77d762a0d84', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Thanks', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (133, 'gAR9lC4=
', 1, 'p-d76283efd680', 133, '0', '', '2027-01-02 13:01:48.558301', NULL, NULL, 7, '[]', '39829e026930553b', 'n3qf1ear', true, 1798894908, 1798894908, false, 'Test', 'assistant_study', 1, NULL, 9, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_session VALUES (1, 'gAR9lC4=
', 'gASVOgEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwHY29sbGVjdJSMDGRpc3BsYXlfbmFtZZSMD1BhaWQgdGVzdCBzdGFnZZSMDGFwcF9zZXF1ZW5jZZRdlIwPYXNzaXN0YW50X3N0dWR5lGF1Lg==
', '', 'n3qf1ear', NULL, NULL, false, true, NULL, '', false, NULL, 'kasademu', false, 'assistant_study', '1', 140, 1798894898);
SELECT pg_catalog.setval('public.assistant_study_fielding_id_seq', 1, true);
SELECT pg_catalog.setval('public.assistant_study_group_id_seq', 1, true);
SELECT pg_catalog.setval('public.assistant_study_guess_id_seq', 1, false);
SELECT pg_catalog.setval('public.assistant_study_player_id_seq', 140, true);
SELECT pg_catalog.setval('public.assistant_study_subsession_id_seq', 1, true);
SELECT pg_catalog.setval('public.otree_chatmessage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgbatwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgroupwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedsubsessionwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_pagetimebatch_id_seq', 531, true);
SELECT pg_catalog.setval('public.otree_participant_id_seq', 140, true);
SELECT pg_catalog.setval('public.otree_participantvarsfromrest_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_roomtosession_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_session_id_seq', 1, true);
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
