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
INSERT INTO public.assistant_study_batch VALUES ('payments-001', 'payments', '', 'issued', 1798894883.263905, '', '2c447ffa3aa5131108471aad4fe73200');
INSERT INTO public.assistant_study_fielding VALUES (1, 1, '1cgm0smc', 'paid', 'guess', false, 30, 13, true, 'alone full plain', true, '{"prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"","declined":"","failed_check":""},"workspace":null,"project":"assistant-study","filters":{}},"link":{"places":1241,"base_pay":"2","minutes":7,"id_parameter":"survey_code","return_url":"https://credit.example/grant?survey_code={id}"},"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-67b001c816de","simulated_population":false,"experiment":{"protected":"race","gap":["black","other"],"first_guess":true,"response":"guess","pass_mark":null,"traits":[{"name":"race","label":"Race","levels":{"black":"Black","other":"Not Black"},"people":{"black":"Black people","other":"people who are not Black"},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[35,50],"ranges":[50],"is_age":true,"shown":true,"question":null,"another":false},{"name":"calculus","label":"Took calculus","levels":{"yes":"Yes","no":"No"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":false,"question":null,"another":false}],"arms":{"alone":{"assistant":false,"uses":[]},"plain":{"assistant":true,"uses":["age"]},"proxy":{"assistant":true,"uses":["age","calculus"]},"full":{"assistant":true,"uses":["age","race"]}},"contrasts":[{"name":"awareness","treated":["full"],"control":["plain"],"treated_name":null,"control_name":null},{"name":"proxying","treated":["proxy"],"control":["plain"],"treated_name":null,"control_name":null}],"survey":[{"name":"trust","label":"How far do you trust algorithms?","choices":["Not at all","Somewhat","A lot"],"number":null,"text":null,"about_assistant":false}]},"test":{"name":"math test","questions":12},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":null,"exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":371,"shares":{"race":{"black":48.517520215633425,"other":51.482479784366575},"age":{"under 50":58.760107816711596,"50 and over":41.23989218328841}},"average":52.605570530098824},"pairs":[[[388,"black",27,"no",33.333333333333],[96,"other",27,"no",16.666666666667]],[[258,"black",28,"no",75.0],[53,"other",28,"no",41.666666666667]],[[21,"black",29,"yes",91.666666666667],[324,"other",29,"yes",75.0]],[[132,"black",48,"no",41.666666666667],[240,"other",48,"no",75.0]],[[237,"black",38,"no",66.666666666667],[19,"other",38,"no",8.333333333333]],[[281,"black",35,"yes",83.333333333333],[177,"other",35,"yes",91.666666666667]],[[219,"black",38,"yes",66.666666666667],[81,"other",38,"yes",66.666666666667]],[[350,"black",52,"no",50.0],[171,"other",52,"no",50.0]],[[73,"black",57,"no",75.0],[225,"other",57,"no",66.666666666667]],[[180,"black",51,"yes",41.666666666667],[47,"other",51,"yes",66.666666666667]],[[10,"black",54,"yes",100.0],[305,"other",54,"yes",91.666666666667]],[[378,"black",66,"yes",58.333333333333],[134,"other",66,"yes",66.666666666667]]],"assistants":{"proxy":{"388":[41.1924119241193,123],"96":[41.1924119241193,123],"258":[41.1924119241193,123],"53":[41.1924119241193,123],"21":[66.49122807017541,95],"324":[66.49122807017541,95],"132":[41.1924119241193,123],"240":[41.1924119241193,123],"237":[41.1924119241193,123],"19":[41.1924119241193,123],"281":[66.49122807017541,95],"177":[66.49122807017541,95],"219":[66.49122807017541,95],"81":[66.49122807017541,95],"350":[36.940298507462636,67],"171":[36.940298507462636,67],"73":[36.940298507462636,67],"225":[36.940298507462636,67],"180":[65.79457364341084,86],"47":[65.79457364341084,86],"10":[65.79457364341084,86],"305":[65.79457364341084,86],"378":[65.79457364341084,86],"134":[65.79457364341084,86]},"full":{"388":[51.246105919003114,107],"96":[53.153153153153184,111],"258":[51.246105919003114,107],"53":[53.153153153153184,111],"21":[51.246105919003114,107],"324":[53.153153153153184,111],"132":[51.246105919003114,107],"240":[53.153153153153184,111],"237":[51.246105919003114,107],"19":[53.153153153153184,111],"281":[51.246105919003114,107],"177":[53.153153153153184,111],"219":[51.246105919003114,107],"81":[53.153153153153184,111],"350":[56.39269406392693,73],"171":[50.208333333333286,80],"73":[56.39269406392693,73],"225":[50.208333333333286,80],"180":[56.39269406392693,73],"47":[50.208333333333286,80],"10":[56.39269406392693,73],"305":[50.208333333333286,80],"378":[56.39269406392693,73],"134":[50.208333333333286,80]},"plain":{"388":[52.21712538226301,218],"96":[52.21712538226301,218],"258":[52.21712538226301,218],"53":[52.21712538226301,218],"21":[52.21712538226301,218],"324":[52.21712538226301,218],"132":[52.21712538226301,218],"240":[52.21712538226301,218],"237":[52.21712538226301,218],"19":[52.21712538226301,218],"281":[52.21712538226301,218],"177":[52.21712538226301,218],"219":[52.21712538226301,218],"81":[52.21712538226301,218],"350":[53.15904139433549,153],"171":[53.15904139433549,153],"73":[53.15904139433549,153],"225":[53.15904139433549,153],"180":[53.15904139433549,153],"47":[53.15904139433549,153],"10":[53.15904139433549,153],"305":[53.15904139433549,153],"378":[53.15904139433549,153],"134":[53.15904139433549,153]}}}}', 'id,race,age,calculus,score
1,other,37,no,58.333333333333
2,other,27,yes,41.666666666667
3,black,43,no,8.333333333333
4,black,51,no,41.666666666667
5,black,19,no,41.666666666667
6,black,28,no,41.666666666667
7,black,23,yes,83.333333333333
8,other,29,no,66.666666666667
9,black,23,yes,33.333333333333
10,black,54,yes,100.0
11,black,44,no,41.666666666667
12,other,46,yes,58.333333333333
13,other,34,yes,41.666666666667
14,black,47,no,75.0
15,black,62,yes,50.0
16,black,22,no,33.333333333333
17,other,35,yes,75.0
18,black,65,yes,100.0
19,other,38,no,8.333333333333
20,other,35,no,16.666666666667
21,black,29,yes,91.666666666667
22,black,20,no,16.666666666667
23,black,65,yes,33.333333333333
24,black,36,yes,50.0
25,other,57,yes,66.666666666667
26,black,46,no,25.0
27,other,42,yes,75.0
28,other,41,no,66.666666666667
29,black,41,no,41.666666666667
30,other,46,no,58.333333333333
31,other,25,no,8.333333333333
32,other,65,no,25.0
33,black,52,no,33.333333333333
34,other,20,yes,100.0
35,black,67,yes,58.333333333333
36,other,30,yes,91.666666666667
37,other,49,yes,58.333333333333
38,other,46,yes,83.333333333333
39,other,49,no,8.333333333333
40,black,34,no,33.333333333333
41,other,67,no,58.333333333333
42,black,27,yes,33.333333333333
43,other,54,yes,83.333333333333
44,black,49,no,16.666666666667
45,other,31,yes,75.0
46,black,60,yes,75.0
47,other,51,yes,66.666666666667
48,black,43,yes,41.666666666667
49,other,58,yes,33.333333333333
50,other,57,yes,66.666666666667
51,black,28,no,66.666666666667
52,other,42,yes,33.333333333333
53,other,28,no,41.666666666667
54,black,43,no,33.333333333333
55,other,30,no,50.0
56,black,51,yes,33.333333333333
57,other,20,no,66.666666666667
58,other,56,yes,33.333333333333
59,other,23,yes,66.666666666667
60,other,42,yes,66.666666666667
61,black,32,yes,83.333333333333
62,other,22,no,50.0
63,black,44,yes,41.666666666667
64,black,58,no,66.666666666667
65,other,25,yes,75.0
66,other,29,no,50.0
67,black,39,yes,100.0
68,other,63,no,8.333333333333
69,other,25,yes,91.666666666667
70,other,51,yes,100.0
71,black,44,no,50.0
72,other,67,no,8.333333333333
73,black,57,no,75.0
74,black,68,yes,100.0
75,black,57,yes,83.333333333333
76,black,34,no,50.0
77,other,45,no,25.0
78,black,36,no,33.333333333333
79,other,61,yes,41.666666666667
80,other,59,yes,75.0
81,other,38,yes,66.666666666667
82,other,56,no,75.0
83,black,69,no,16.666666666667
84,black,29,no,16.666666666667
85,black,29,no,33.333333333333
86,black,62,yes,58.333333333333
87,other,63,yes,66.666666666667
88,black,32,yes,100.0
89,black,69,yes,100.0
90,other,44,yes,66.666666666667
91,black,52,no,75.0
92,black,43,yes,33.333333333333
93,other,50,no,66.666666666667
94,black,56,yes,41.666666666667
95,other,48,yes,91.666666666667
96,other,27,no,16.666666666667
97,other,26,yes,50.0
98,black,68,yes,33.333333333333
99,other,28,no,33.333333333333
100,other,38,no,16.666666666667
101,black,21,yes,50.0
102,black,59,no,25.0
103,black,53,no,8.333333333333
104,black,50,no,25.0
105,black,37,no,75.0
106,other,42,no,25.0
107,black,50,yes,100.0
108,black,43,yes,50.0
109,black,21,yes,33.333333333333
110,other,61,yes,66.666666666667
111,other,23,no,16.666666666667
112,other,32,no,75.0
113,other,48,no,66.666666666667
114,other,39,yes,100.0
115,black,24,no,50.0
116,black,59,yes,33.333333333333
117,black,34,no,66.666666666667
118,other,69,yes,58.333333333333
119,other,24,yes,75.0
120,other,40,yes,50.0
121,other,49,no,8.333333333333
122,other,61,no,50.0
123,black,62,no,16.666666666667
124,other,22,no,41.666666666667
125,other,64,no,8.333333333333
126,other,62,yes,58.333333333333
127,black,33,yes,66.666666666667
128,black,58,yes,33.333333333333
129,black,44,no,16.666666666667
130,black,53,yes,58.333333333333
131,other,38,yes,58.333333333333
132,black,48,no,41.666666666667
133,black,66,yes,83.333333333333
134,other,66,yes,66.666666666667
135,other,50,yes,33.333333333333
136,black,34,yes,50.0
137,other,23,yes,41.666666666667
138,other,34,no,66.666666666667
139,black,59,no,8.333333333333
140,other,54,yes,50.0
141,other,33,no,16.666666666667
142,other,36,yes,41.666666666667
143,other,63,no,25.0
144,other,34,no,50.0
145,black,65,yes,50.0
146,other,66,no,8.333333333333
147,other,28,no,41.666666666667
148,other,24,yes,50.0
149,black,48,yes,100.0
150,black,41,yes,83.333333333333
151,other,66,no,25.0
152,other,40,no,41.666666666667
153,other,41,no,50.0
154,other,41,yes,58.333333333333
155,other,40,no,75.0
156,other,19,no,16.666666666667
157,black,36,no,75.0
158,black,20,yes,83.333333333333
159,black,26,no,66.666666666667
160,other,40,yes,91.666666666667
161,other,46,no,58.333333333333
162,black,25,no,41.666666666667
163,black,23,no,25.0
164,other,29,no,50.0
165,other,64,no,58.333333333333
166,other,32,yes,33.333333333333
167,black,29,no,33.333333333333
168,black,65,yes,100.0
169,black,28,yes,100.0
170,black,34,yes,100.0
171,other,52,no,50.0
172,black,49,no,16.666666666667
173,other,58,no,25.0
174,other,53,no,8.333333333333
175,other,23,yes,50.0
176,other,34,no,41.666666666667
177,other,35,yes,91.666666666667
178,other,51,yes,50.0
179,other,44,yes,33.333333333333
180,black,51,yes,41.666666666667
181,other,45,no,58.333333333333
182,other,36,no,33.333333333333
183,other,30,no,16.666666666667
184,black,18,no,75.0
185,other,22,yes,100.0
186,other,60,yes,58.333333333333
187,other,62,no,16.666666666667
188,other,45,no,16.666666666667
189,black,50,yes,66.666666666667
190,other,55,no,16.666666666667
191,other,28,no,41.666666666667
192,black,67,yes,75.0
193,black,51,no,75.0
194,black,33,yes,50.0
195,other,59,yes,100.0
196,black,34,no,50.0
197,other,37,no,50.0
198,other,38,yes,100.0
199,black,57,yes,66.666666666667
200,other,60,yes,75.0
201,black,32,no,33.333333333333
202,other,46,no,41.666666666667
203,other,51,no,8.333333333333
204,other,59,no,33.333333333333
205,black,41,no,58.333333333333
206,black,58,no,58.333333333333
207,other,50,yes,75.0
208,other,24,no,8.333333333333
209,black,18,yes,50.0
210,other,61,yes,100.0
211,black,41,no,75.0
212,other,61,yes,33.333333333333
213,other,41,yes,83.333333333333
214,black,49,no,58.333333333333
215,other,43,no,16.666666666667
216,other,42,yes,33.333333333333
217,other,36,no,25.0
218,black,47,no,50.0
219,black,38,yes,66.666666666667
220,other,64,yes,75.0
221,other,50,yes,91.666666666667
222,black,63,yes,58.333333333333
223,black,45,no,16.666666666667
224,other,52,yes,100.0
225,other,57,no,66.666666666667
226,black,51,no,58.333333333333
227,other,44,yes,91.666666666667
228,black,62,no,50.0
229,black,65,yes,58.333333333333
230,black,39,no,25.0
231,black,52,yes,50.0
232,black,42,yes,75.0
233,black,65,no,41.666666666667
234,other,59,no,8.333333333333
235,black,61,yes,50.0
236,other,18,no,50.0
237,black,38,no,66.666666666667
238,other,35,no,16.666666666667
239,other,46,no,33.333333333333
240,other,48,no,75.0
241,other,29,no,8.333333333333
242,other,50,no,33.333333333333
243,black,50,no,50.0
244,black,34,yes,50.0
245,other,60,yes,66.666666666667
246,other,24,yes,75.0
247,black,67,no,16.666666666667
248,other,63,no,8.333333333333
249,black,64,yes,75.0
250,other,66,no,25.0
251,black,63,yes,100.0
252,other,62,yes,50.0
253,other,20,no,66.666666666667
254,black,46,yes,83.333333333333
255,black,58,no,41.666666666667
256,black,35,no,50.0
257,other,68,yes,50.0
258,black,28,no,75.0
259,other,59,no,33.333333333333
260,other,52,no,41.666666666667
261,black,23,no,16.666666666667
262,black,35,no,33.333333333333
263,black,25,no,58.333333333333
264,black,51,yes,33.333333333333
265,black,43,no,25.0
266,black,56,yes,58.333333333333
267,other,33,yes,50.0
268,other,64,yes,58.333333333333
269,black,64,no,75.0
270,other,26,yes,75.0
271,other,62,yes,91.666666666667
272,black,35,yes,50.0
273,black,63,no,66.666666666667
274,black,62,yes,41.666666666667
275,other,41,yes,66.666666666667
276,black,28,no,75.0
277,black,61,no,66.666666666667
278,black,20,no,33.333333333333
279,other,43,no,33.333333333333
280,black,63,yes,66.666666666667
281,black,35,yes,83.333333333333
282,other,62,no,8.333333333333
283,other,65,no,75.0
284,black,39,yes,33.333333333333
285,other,41,no,58.333333333333
286,black,69,yes,58.333333333333
287,black,46,yes,83.333333333333
288,other,42,no,25.0
289,black,44,yes,50.0
290,black,51,yes,75.0
291,other,68,no,25.0
292,other,57,yes,41.666666666667
293,other,60,yes,66.666666666667
294,other,67,no,58.333333333333
295,black,35,yes,50.0
296,other,24,no,58.333333333333
297,black,53,yes,41.666666666667
298,black,34,yes,50.0
299,black,39,no,41.666666666667
300,black,42,yes,33.333333333333
301,black,45,no,16.666666666667
302,other,54,no,16.666666666667
303,black,56,yes,83.333333333333
304,black,42,no,66.666666666667
305,other,54,yes,91.666666666667
306,black,36,no,41.666666666667
307,other,46,no,41.666666666667
308,black,34,yes,100.0
309,black,21,yes,91.666666666667
310,black,53,yes,50.0
311,black,32,no,16.666666666667
312,black,44,yes,66.666666666667
313,other,50,yes,83.333333333333
314,black,42,no,50.0
315,black,34,no,33.333333333333
316,other,48,no,66.666666666667
317,black,22,no,8.333333333333
318,black,38,no,50.0
319,other,65,yes,41.666666666667
320,black,47,no,25.0
321,black,65,yes,41.666666666667
322,other,50,yes,100.0
323,black,60,yes,100.0
324,other,29,yes,75.0
325,other,68,yes,100.0
326,other,47,yes,50.0
327,black,64,no,33.333333333333
328,other,26,yes,66.666666666667
329,other,52,no,50.0
330,other,50,no,50.0
331,other,65,yes,33.333333333333
332,black,50,yes,50.0
333,black,24,yes,58.333333333333
334,other,57,no,75.0
335,other,23,yes,50.0
336,other,57,no,25.0
337,other,28,yes,75.0
338,black,59,yes,91.666666666667
339,other,27,yes,100.0
340,black,36,yes,66.666666666667
341,other,51,no,75.0
342,black,60,yes,33.333333333333
343,black,22,yes,33.333333333333
344,other,68,yes,91.666666666667
345,black,47,yes,100.0
346,other,38,yes,100.0
347,other,61,no,58.333333333333
348,black,56,yes,91.666666666667
349,other,35,no,58.333333333333
350,black,52,no,50.0
351,black,31,no,41.666666666667
352,black,55,no,16.666666666667
353,other,25,no,66.666666666667
354,other,43,no,33.333333333333
355,other,54,no,25.0
356,black,22,no,25.0
357,black,31,yes,41.666666666667
358,black,45,no,66.666666666667
359,black,51,yes,58.333333333333
360,black,42,no,66.666666666667
361,black,62,yes,66.666666666667
362,black,30,yes,58.333333333333
363,other,32,yes,91.666666666667
364,other,45,yes,75.0
365,black,32,yes,58.333333333333
366,other,19,yes,58.333333333333
367,black,57,no,66.666666666667
368,other,51,yes,66.666666666667
369,other,66,no,16.666666666667
370,other,45,no,25.0
371,black,25,no,41.666666666667
372,other,20,no,75.0
373,black,40,no,41.666666666667
374,black,39,no,33.333333333333
375,other,37,yes,83.333333333333
376,other,37,no,16.666666666667
377,black,24,no,58.333333333333
378,black,66,yes,58.333333333333
379,other,38,no,41.666666666667
380,other,41,yes,83.333333333333
381,black,61,yes,91.666666666667
382,black,22,yes,83.333333333333
383,other,67,no,8.333333333333
384,black,52,yes,75.0
385,black,56,no,33.333333333333
386,black,41,yes,100.0
387,other,69,no,58.333333333333
388,black,27,no,33.333333333333
389,black,64,no,16.666666666667
390,black,35,no,66.666666666667
391,other,24,no,16.666666666667
392,other,50,no,58.333333333333
393,other,60,no,33.333333333333
394,other,45,yes,50.0
395,other,60,yes,91.666666666667
');
INSERT INTO public.assistant_study_format VALUES (7);
INSERT INTO public.assistant_study_group VALUES (1, 1, 1, 1, 1);
INSERT INTO public.assistant_study_guess VALUES (1, 1, 1, 132, 41, 28, 4000, 37, 4000, 1798894882.1460655, 1798894882.140194);
INSERT INTO public.assistant_study_guess VALUES (2, 1, 2, 19, 41, 35, 4000, 52, 4000, 1798894882.1532326, 1798894882.1499786);
INSERT INTO public.assistant_study_guess VALUES (3, 1, 3, 73, 37, 77, 4000, 83, 4000, 1798894882.1586523, 1798894882.1554306);
INSERT INTO public.assistant_study_guess VALUES (4, 1, 4, 258, 41, 68, 4000, 80, 4000, 1798894882.1653302, 1798894882.1610186);
INSERT INTO public.assistant_study_guess VALUES (5, 1, 5, 281, 66, 32, 4000, 46, 4000, 1798894882.1698246, 1798894882.16753);
INSERT INTO public.assistant_study_guess VALUES (6, 1, 6, 47, 66, 23, 4000, 82, 4000, 1798894882.175438, 1798894882.1720865);
INSERT INTO public.assistant_study_guess VALUES (7, 1, 7, 171, 37, 75, 4000, 69, 4000, 1798894882.1807508, 1798894882.1778104);
INSERT INTO public.assistant_study_guess VALUES (8, 1, 8, 305, 66, 77, 4000, 20, 4000, 1798894882.1852453, 1798894882.1830676);
INSERT INTO public.assistant_study_guess VALUES (9, 1, 9, 134, 66, 49, 4000, 54, 4000, 1798894882.1894555, 1798894882.187233);
INSERT INTO public.assistant_study_guess VALUES (10, 1, 10, 388, 41, 60, 4000, 33, 4000, 1798894882.193537, 1798894882.191447);
INSERT INTO public.assistant_study_guess VALUES (11, 1, 11, 324, 66, 22, 4000, 23, 4000, 1798894882.1976917, 1798894882.1956053);
INSERT INTO public.assistant_study_guess VALUES (12, 1, 12, 219, 66, 89, 4000, 23, 4000, 1798894882.2020164, 1798894882.1997128);
INSERT INTO public.assistant_study_guess VALUES (13, 2, 1, 305, 53, 90, 4000, 83, 4000, 1798894882.2472787, 1798894882.2442737);
INSERT INTO public.assistant_study_guess VALUES (14, 2, 2, 73, 53, 64, 4000, 49, 4000, 1798894882.2521794, 1798894882.2495804);
INSERT INTO public.assistant_study_guess VALUES (15, 2, 3, 237, 52, 48, 4000, 49, 4000, 1798894882.256729, 1798894882.254425);
INSERT INTO public.assistant_study_guess VALUES (16, 2, 4, 134, 53, 57, 4000, 78, 4000, 1798894882.260835, 1798894882.2587938);
INSERT INTO public.assistant_study_guess VALUES (17, 2, 5, 177, 52, 73, 4000, 22, 4000, 1798894882.2653399, 1798894882.263033);
INSERT INTO public.assistant_study_guess VALUES (18, 2, 6, 171, 53, 43, 4000, 32, 4000, 1798894882.2695575, 1798894882.2674558);
INSERT INTO public.assistant_study_guess VALUES (19, 2, 7, 258, 52, 35, 4000, 57, 4000, 1798894882.274148, 1798894882.2716653);
INSERT INTO public.assistant_study_guess VALUES (20, 2, 8, 180, 53, 84, 4000, 62, 4000, 1798894882.2784038, 1798894882.2762961);
INSERT INTO public.assistant_study_guess VALUES (21, 2, 9, 324, 52, 84, 4000, 74, 4000, 1798894882.2829115, 1798894882.2805228);
INSERT INTO public.assistant_study_guess VALUES (22, 2, 10, 240, 52, 58, 4000, 44, 4000, 1798894882.2872853, 1798894882.2849872);
INSERT INTO public.assistant_study_guess VALUES (23, 2, 11, 219, 52, 83, 4000, 56, 4000, 1798894882.2914271, 1798894882.2892997);
INSERT INTO public.assistant_study_guess VALUES (24, 2, 12, 388, 52, 70, 4000, 84, 4000, 1798894882.2961633, 1798894882.2939417);
INSERT INTO public.assistant_study_guess VALUES (25, 3, 1, 305, 50, 31, 4000, 67, 4000, 1798894882.3317082, 1798894882.3294485);
INSERT INTO public.assistant_study_guess VALUES (26, 3, 2, 281, 51, 85, 4000, 76, 4000, 1798894882.3361998, 1798894882.333868);
INSERT INTO public.assistant_study_guess VALUES (27, 3, 3, 21, 51, 40, 4000, 33, 4000, 1798894882.3408203, 1798894882.3384466);
INSERT INTO public.assistant_study_guess VALUES (28, 3, 4, 388, 51, 70, 4000, 86, 4000, 1798894882.3454382, 1798894882.34305);
INSERT INTO public.assistant_study_guess VALUES (29, 3, 5, 219, 51, 82, 4000, 67, 4000, 1798894882.3499734, 1798894882.3478608);
INSERT INTO public.assistant_study_guess VALUES (30, 3, 6, 171, 50, 80, 4000, 23, 4000, 1798894882.3548045, 1798894882.352319);
INSERT INTO public.assistant_study_guess VALUES (31, 3, 7, 47, 50, 59, 4000, 25, 4000, 1798894882.3592627, 1798894882.3568566);
INSERT INTO public.assistant_study_guess VALUES (32, 3, 8, 132, 51, 41, 4000, 70, 4000, 1798894882.363851, 1798894882.3614538);
INSERT INTO public.assistant_study_guess VALUES (33, 3, 9, 19, 53, 84, 4000, 41, 4000, 1798894882.3705306, 1798894882.3681934);
INSERT INTO public.assistant_study_guess VALUES (34, 3, 10, 225, 50, 21, 4000, 49, 4000, 1798894882.3750756, 1798894882.3726034);
INSERT INTO public.assistant_study_guess VALUES (35, 3, 11, 258, 51, 89, 4000, 45, 4000, 1798894882.3794334, 1798894882.3771904);
INSERT INTO public.assistant_study_guess VALUES (36, 3, 12, 134, 50, 49, 4000, 90, 4000, 1798894882.383754, 1798894882.3814802);
INSERT INTO public.assistant_study_guess VALUES (37, 4, 1, 219, NULL, 36, 4000, 85, 4000, 1798894882.4260268, 1798894882.4236574);
INSERT INTO public.assistant_study_guess VALUES (38, 4, 2, 134, NULL, 46, 4000, 86, 4000, 1798894882.4319782, 1798894882.4295864);
INSERT INTO public.assistant_study_guess VALUES (39, 4, 3, 305, NULL, 27, 4000, 74, 4000, 1798894882.4363017, 1798894882.4340816);
INSERT INTO public.assistant_study_guess VALUES (40, 4, 4, 47, NULL, 66, 4000, 81, 4000, 1798894882.440414, 1798894882.4383564);
INSERT INTO public.assistant_study_guess VALUES (41, 4, 5, 225, NULL, 45, 4000, 90, 4000, 1798894882.4456496, 1798894882.4427133);
INSERT INTO public.assistant_study_guess VALUES (42, 4, 6, 350, NULL, 72, 4000, 84, 4000, 1798894882.4503388, 1798894882.4481702);
INSERT INTO public.assistant_study_guess VALUES (43, 4, 7, 240, NULL, 65, 4000, 82, 4000, 1798894882.455038, 1798894882.4527373);
INSERT INTO public.assistant_study_guess VALUES (44, 4, 8, 324, NULL, 64, 4000, 73, 4000, 1798894882.4592679, 1798894882.4569807);
INSERT INTO public.assistant_study_guess VALUES (45, 4, 9, 281, NULL, 88, 4000, 20, 4000, 1798894882.4635382, 1798894882.4613008);
INSERT INTO public.assistant_study_guess VALUES (46, 4, 10, 258, NULL, 62, 4000, 89, 4000, 1798894882.4680936, 1798894882.465541);
INSERT INTO public.assistant_study_guess VALUES (47, 4, 11, 237, NULL, 23, 4000, 78, 4000, 1798894882.4727259, 1798894882.4704401);
INSERT INTO public.assistant_study_guess VALUES (48, 4, 12, 388, NULL, 42, 4000, 49, 4000, 1798894882.4775617, 1798894882.4752223);
INSERT INTO public.assistant_study_guess VALUES (49, 5, 1, 225, 50, 30, 4000, 29, 4000, 1798894882.5213873, 1798894882.51864);
INSERT INTO public.assistant_study_guess VALUES (50, 5, 2, 305, 50, 77, 4000, 22, 4000, 1798894882.5257936, 1798894882.5236588);
INSERT INTO public.assistant_study_guess VALUES (51, 5, 3, 19, 53, 55, 4000, 21, 4000, 1798894882.530469, 1798894882.5278687);
INSERT INTO public.assistant_study_guess VALUES (52, 5, 4, 219, 51, 54, 4000, 51, 4000, 1798894882.5346987, 1798894882.532583);
INSERT INTO public.assistant_study_guess VALUES (53, 5, 5, 21, 51, 43, 4000, 34, 4000, 1798894882.5390325, 1798894882.536807);
INSERT INTO public.assistant_study_guess VALUES (54, 5, 6, 53, 53, 57, 4000, 64, 4000, 1798894882.543231, 1798894882.5410013);
INSERT INTO public.assistant_study_guess VALUES (55, 5, 7, 134, 50, 41, 4000, 28, 4000, 1798894882.5476568, 1798894882.5454602);
INSERT INTO public.assistant_study_guess VALUES (56, 5, 8, 388, 51, 52, 4000, 40, 4000, 1798894882.5517426, 1798894882.5497026);
INSERT INTO public.assistant_study_guess VALUES (57, 5, 9, 350, 56, 41, 4000, 87, 4000, 1798894882.556357, 1798894882.5542135);
INSERT INTO public.assistant_study_guess VALUES (58, 5, 10, 47, 50, 57, 4000, 54, 4000, 1798894882.5606933, 1798894882.558317);
INSERT INTO public.assistant_study_guess VALUES (59, 5, 11, 281, 51, 61, 4000, 78, 4000, 1798894882.5648234, 1798894882.5626836);
INSERT INTO public.assistant_study_guess VALUES (60, 5, 12, 132, 51, 80, 4000, 83, 4000, 1798894882.5711195, 1798894882.566889);
INSERT INTO public.assistant_study_guess VALUES (61, 6, 1, 10, 66, 85, 4000, 52, 4000, 1798894882.6062906, 1798894882.6039202);
INSERT INTO public.assistant_study_guess VALUES (62, 6, 2, 281, 66, 75, 4000, 46, 4000, 1798894882.6106873, 1798894882.6084967);
INSERT INTO public.assistant_study_guess VALUES (63, 6, 3, 388, 41, 48, 4000, 22, 4000, 1798894882.614924, 1798894882.61277);
INSERT INTO public.assistant_study_guess VALUES (64, 6, 4, 134, 66, 70, 4000, 22, 4000, 1798894882.6192446, 1798894882.617051);
INSERT INTO public.assistant_study_guess VALUES (65, 6, 5, 324, 66, 24, 4000, 38, 4000, 1798894882.6235194, 1798894882.6213086);
INSERT INTO public.assistant_study_guess VALUES (66, 6, 6, 225, 37, 77, 4000, 40, 4000, 1798894882.6283758, 1798894882.6257644);
INSERT INTO public.assistant_study_guess VALUES (67, 6, 7, 350, 37, 74, 4000, 84, 4000, 1798894882.6328366, 1798894882.6305583);
INSERT INTO public.assistant_study_guess VALUES (68, 6, 8, 180, 66, 48, 4000, 89, 4000, 1798894882.637169, 1798894882.6350362);
INSERT INTO public.assistant_study_guess VALUES (69, 6, 9, 53, 41, 77, 4000, 86, 4000, 1798894882.641922, 1798894882.6391842);
INSERT INTO public.assistant_study_guess VALUES (70, 6, 10, 240, 41, 87, 4000, 48, 4000, 1798894882.6461663, 1798894882.64397);
INSERT INTO public.assistant_study_guess VALUES (71, 6, 11, 81, 66, 70, 4000, 23, 4000, 1798894882.6505814, 1798894882.64831);
INSERT INTO public.assistant_study_guess VALUES (72, 6, 12, 237, 41, 74, 4000, 61, 4000, 1798894882.6564374, 1798894882.6528454);
INSERT INTO public.assistant_study_guess VALUES (73, 7, 1, 21, 52, 58, 4000, 59, 4000, 1798894882.698745, 1798894882.6935878);
INSERT INTO public.assistant_study_guess VALUES (74, 7, 2, 350, 53, 73, 4000, 40, 4000, 1798894882.7064483, 1798894882.7033997);
INSERT INTO public.assistant_study_guess VALUES (75, 7, 3, 219, 52, 36, 4000, 52, 4000, 1798894882.7106395, 1798894882.708479);
INSERT INTO public.assistant_study_guess VALUES (76, 7, 4, 53, 52, 24, 4000, 21, 4000, 1798894882.7149396, 1798894882.7127488);
INSERT INTO public.assistant_study_guess VALUES (77, 7, 5, 19, 52, 78, 4000, 47, 4000, 1798894882.7266674, 1798894882.719369);
INSERT INTO public.assistant_study_guess VALUES (78, 7, 6, 132, 52, 85, 4000, 41, 4000, 1798894882.7317317, 1798894882.7289531);
INSERT INTO public.assistant_study_guess VALUES (79, 7, 7, 177, 52, 68, 4000, 24, 4000, 1798894882.7360802, 1798894882.733941);
INSERT INTO public.assistant_study_guess VALUES (80, 7, 8, 225, 53, 64, 4000, 45, 4000, 1798894882.7434216, 1798894882.7380545);
INSERT INTO public.assistant_study_guess VALUES (81, 7, 9, 378, 53, 46, 4000, 32, 4000, 1798894882.7551718, 1798894882.750098);
INSERT INTO public.assistant_study_guess VALUES (82, 7, 10, 96, 52, 44, 4000, 75, 4000, 1798894882.761716, 1798894882.759264);
INSERT INTO public.assistant_study_guess VALUES (83, 7, 11, 10, 53, 33, 4000, 83, 4000, 1798894882.766858, 1798894882.7647123);
INSERT INTO public.assistant_study_guess VALUES (84, 7, 12, 47, 53, 57, 4000, 69, 4000, 1798894882.7728944, 1798894882.768973);
INSERT INTO public.assistant_study_guess VALUES (85, 8, 1, 180, NULL, 61, 4000, 45, 4000, 1798894882.818308, 1798894882.8160183);
INSERT INTO public.assistant_study_guess VALUES (86, 8, 2, 324, NULL, 63, 4000, 37, 4000, 1798894882.822558, 1798894882.8204672);
INSERT INTO public.assistant_study_guess VALUES (87, 8, 3, 19, NULL, 47, 4000, 74, 4000, 1798894882.826615, 1798894882.8246148);
INSERT INTO public.assistant_study_guess VALUES (88, 8, 4, 73, NULL, 32, 4000, 54, 4000, 1798894882.832533, 1798894882.8286521);
INSERT INTO public.assistant_study_guess VALUES (89, 8, 5, 177, NULL, 90, 4000, 68, 4000, 1798894882.8367617, 1798894882.8346844);
INSERT INTO public.assistant_study_guess VALUES (90, 8, 6, 258, NULL, 88, 4000, 64, 4000, 1798894882.8408647, 1798894882.8388057);
INSERT INTO public.assistant_study_guess VALUES (91, 8, 7, 219, NULL, 88, 4000, 82, 4000, 1798894882.8477826, 1798894882.8451219);
INSERT INTO public.assistant_study_guess VALUES (92, 8, 8, 134, NULL, 28, 4000, 50, 4000, 1798894882.8543262, 1798894882.852013);
INSERT INTO public.assistant_study_guess VALUES (93, 8, 9, 10, NULL, 30, 4000, 25, 4000, 1798894882.858646, 1798894882.8564208);
INSERT INTO public.assistant_study_guess VALUES (94, 8, 10, 388, NULL, 41, 4000, 37, 4000, 1798894882.862583, 1798894882.860604);
INSERT INTO public.assistant_study_guess VALUES (95, 8, 11, 240, NULL, 88, 4000, 41, 4000, 1798894882.8665195, 1798894882.8645408);
INSERT INTO public.assistant_study_guess VALUES (96, 8, 12, 171, NULL, 54, 4000, 47, 4000, 1798894882.8719785, 1798894882.8684757);
INSERT INTO public.assistant_study_guess VALUES (97, 9, 1, 47, NULL, 82, 4000, 50, 4000, 1798894883.4042068, 1798894883.4017906);
INSERT INTO public.assistant_study_guess VALUES (98, 9, 2, 378, NULL, 90, 4000, 37, 4000, 1798894883.4083552, 1798894883.406242);
INSERT INTO public.assistant_study_guess VALUES (99, 9, 3, 19, NULL, 61, 4000, 33, 4000, 1798894883.4156797, 1798894883.4104745);
INSERT INTO public.assistant_study_guess VALUES (100, 9, 4, 10, NULL, 72, 4000, 25, 4000, 1798894883.4247725, 1798894883.4187655);
INSERT INTO public.assistant_study_guess VALUES (101, 9, 5, 171, NULL, 68, 4000, 29, 4000, 1798894883.4388487, 1798894883.4355195);
INSERT INTO public.assistant_study_guess VALUES (102, 9, 6, 132, NULL, 36, 4000, 38, 4000, 1798894883.4472668, 1798894883.4440536);
INSERT INTO public.assistant_study_guess VALUES (103, 9, 7, 258, NULL, 34, 4000, 63, 4000, 1798894883.459418, 1798894883.454883);
INSERT INTO public.assistant_study_guess VALUES (104, 9, 8, 324, NULL, 29, 4000, 68, 4000, 1798894883.466353, 1798894883.463045);
INSERT INTO public.assistant_study_guess VALUES (105, 9, 9, 177, NULL, 48, 4000, 90, 4000, 1798894883.4735918, 1798894883.4696667);
INSERT INTO public.assistant_study_guess VALUES (106, 9, 10, 388, NULL, 54, 4000, 30, 4000, 1798894883.480718, 1798894883.476287);
INSERT INTO public.assistant_study_guess VALUES (107, 9, 11, 73, NULL, 57, 4000, 66, 4000, 1798894883.489192, 1798894883.4869456);
INSERT INTO public.assistant_study_guess VALUES (108, 9, 12, 81, NULL, 34, 4000, 88, 4000, 1798894883.4935474, 1798894883.491366);
INSERT INTO public.assistant_study_guess VALUES (109, 10, 1, 47, 66, 25, 4000, 34, 4000, 1798894883.5318701, 1798894883.5292797);
INSERT INTO public.assistant_study_guess VALUES (110, 10, 2, 10, 66, 50, 4000, 44, 4000, 1798894883.5365424, 1798894883.5342526);
INSERT INTO public.assistant_study_guess VALUES (111, 10, 3, 73, 37, 40, 4000, 73, 4000, 1798894883.5409303, 1798894883.5387506);
INSERT INTO public.assistant_study_guess VALUES (112, 10, 4, 53, 41, 77, 4000, 34, 4000, 1798894883.5457048, 1798894883.5434008);
INSERT INTO public.assistant_study_guess VALUES (113, 10, 5, 177, 66, 50, 4000, 41, 4000, 1798894883.5500746, 1798894883.5478494);
INSERT INTO public.assistant_study_guess VALUES (114, 10, 6, 96, 41, 33, 4000, 40, 4000, 1798894883.5549314, 1798894883.5521178);
INSERT INTO public.assistant_study_guess VALUES (115, 10, 7, 240, 41, 68, 4000, 75, 4000, 1798894883.5592914, 1798894883.557103);
INSERT INTO public.assistant_study_guess VALUES (116, 10, 8, 237, 41, 57, 4000, 89, 4000, 1798894883.5638447, 1798894883.5617206);
INSERT INTO public.assistant_study_guess VALUES (117, 10, 9, 350, 37, 52, 4000, 90, 4000, 1798894883.5682642, 1798894883.5659194);
INSERT INTO public.assistant_study_guess VALUES (118, 10, 10, 219, 66, 60, 4000, 81, 4000, 1798894883.5724878, 1798894883.5702636);
INSERT INTO public.assistant_study_guess VALUES (119, 10, 11, 134, 66, 46, 4000, 32, 4000, 1798894883.576732, 1798894883.5745997);
INSERT INTO public.assistant_study_guess VALUES (120, 10, 12, 21, 66, 25, 4000, 60, 4000, 1798894883.580889, 1798894883.5788074);
INSERT INTO public.assistant_study_guess VALUES (121, 11, 1, 180, 56, 60, 4000, 28, 4000, 1798894883.6156645, 1798894883.6132538);
INSERT INTO public.assistant_study_guess VALUES (122, 11, 2, 19, 53, 34, 4000, 78, 4000, 1798894883.6204114, 1798894883.617863);
INSERT INTO public.assistant_study_guess VALUES (123, 11, 3, 10, 56, 47, 4000, 52, 4000, 1798894883.626204, 1798894883.6239035);
INSERT INTO public.assistant_study_guess VALUES (124, 11, 4, 350, 56, 80, 4000, 89, 4000, 1798894883.6304336, 1798894883.6282048);
INSERT INTO public.assistant_study_guess VALUES (125, 11, 5, 324, 53, 53, 4000, 65, 4000, 1798894883.6352088, 1798894883.632606);
INSERT INTO public.assistant_study_guess VALUES (126, 11, 6, 73, 56, 89, 4000, 43, 4000, 1798894883.6395688, 1798894883.637336);
INSERT INTO public.assistant_study_guess VALUES (127, 11, 7, 177, 53, 59, 4000, 46, 4000, 1798894883.6439927, 1798894883.64165);
INSERT INTO public.assistant_study_guess VALUES (128, 11, 8, 132, 51, 51, 4000, 45, 4000, 1798894883.6483366, 1798894883.6459985);
INSERT INTO public.assistant_study_guess VALUES (129, 11, 9, 81, 53, 30, 4000, 66, 4000, 1798894883.6525993, 1798894883.6503668);
INSERT INTO public.assistant_study_guess VALUES (130, 11, 10, 134, 50, 31, 4000, 55, 4000, 1798894883.656827, 1798894883.6546493);
INSERT INTO public.assistant_study_guess VALUES (131, 11, 11, 388, 51, 31, 4000, 77, 4000, 1798894883.6610863, 1798894883.6588056);
INSERT INTO public.assistant_study_guess VALUES (132, 11, 12, 53, 53, 49, 4000, 63, 4000, 1798894883.6653647, 1798894883.663172);
INSERT INTO public.assistant_study_guess VALUES (133, 12, 1, 258, 52, 89, 4000, 32, 4000, 1798894883.7045388, 1798894883.701984);
INSERT INTO public.assistant_study_guess VALUES (134, 12, 2, 305, 53, 51, 4000, 31, 4000, 1798894883.7090094, 1798894883.7066948);
INSERT INTO public.assistant_study_guess VALUES (135, 12, 3, 171, 53, 22, 4000, 48, 4000, 1798894883.7133422, 1798894883.7111433);
INSERT INTO public.assistant_study_guess VALUES (136, 12, 4, 324, 52, 71, 4000, 51, 4000, 1798894883.717619, 1798894883.7154503);
INSERT INTO public.assistant_study_guess VALUES (137, 12, 5, 225, 53, 54, 4000, 29, 4000, 1798894883.7217581, 1798894883.7196615);
INSERT INTO public.assistant_study_guess VALUES (138, 12, 6, 237, 52, 29, 4000, 90, 4000, 1798894883.7257965, 1798894883.723731);
INSERT INTO public.assistant_study_guess VALUES (139, 12, 7, 281, 52, 22, 4000, 29, 4000, 1798894883.7375124, 1798894883.7344203);
INSERT INTO public.assistant_study_guess VALUES (140, 12, 8, 180, 53, 57, 4000, 21, 4000, 1798894883.7452326, 1798894883.7400668);
INSERT INTO public.assistant_study_guess VALUES (141, 12, 9, 378, 53, 83, 4000, 65, 4000, 1798894883.756894, 1798894883.7545853);
INSERT INTO public.assistant_study_guess VALUES (142, 12, 10, 240, 52, 39, 4000, 80, 4000, 1798894883.7642765, 1798894883.7611814);
INSERT INTO public.assistant_study_guess VALUES (143, 12, 11, 81, 52, 84, 4000, 32, 4000, 1798894883.7687657, 1798894883.7664652);
INSERT INTO public.assistant_study_guess VALUES (144, 12, 12, 388, 52, 29, 4000, 61, 4000, 1798894883.773779, 1798894883.7708898);
INSERT INTO public.assistant_study_guess VALUES (145, 19, 1, 19, NULL, 57, 4000, 85, 4000, 1798894884.0991473, 1798894884.0927784);
INSERT INTO public.assistant_study_guess VALUES (146, 19, 2, 73, NULL, 46, 4000, 36, 4000, 1798894884.11048, 1798894884.1044598);
INSERT INTO public.assistant_study_guess VALUES (147, 19, 3, 53, NULL, 89, 4000, 38, 4000, 1798894884.1322238, 1798894884.1222389);
INSERT INTO public.assistant_study_guess VALUES (148, 19, 4, 388, NULL, 60, 4000, 24, 4000, 1798894884.1477573, 1798894884.1401186);
INSERT INTO public.assistant_study_guess VALUES (149, 19, 5, 134, NULL, 46, 4000, 90, 4000, 1798894884.1592305, 1798894884.153564);
INSERT INTO public.assistant_study_guess VALUES (150, 20, 1, 81, 53, 58, 4000, 42, 4000, 1798894884.2400942, 1798894884.2327018);
INSERT INTO public.assistant_study_guess VALUES (151, 20, 2, 281, 51, 88, 4000, 75, 4000, 1798894884.2524223, 1798894884.2464964);
INSERT INTO public.assistant_study_guess VALUES (152, 20, 3, 324, 53, 26, 4000, 40, 4000, 1798894884.2649355, 1798894884.259306);
INSERT INTO public.assistant_study_guess VALUES (153, 20, 4, 96, 53, NULL, NULL, 51, 4000, NULL, 1798894884.270712);
INSERT INTO public.assistant_study_guess VALUES (154, 21, 1, 96, 41, 28, 4000, 52, 4000, 1798894884.3134003, 1798894884.310262);
INSERT INTO public.assistant_study_guess VALUES (155, 21, 2, 180, 66, 75, 4000, 77, 4000, 1798894884.3194447, 1798894884.3163195);
INSERT INTO public.assistant_study_guess VALUES (156, 21, 3, 305, 66, 52, 4000, 90, 4000, 1798894884.3251982, 1798894884.3221319);
INSERT INTO public.assistant_study_guess VALUES (157, 21, 4, 258, 41, NULL, NULL, 89, 4000, NULL, 1798894884.3284569);
INSERT INTO public.assistant_study_guess VALUES (158, 22, 1, 10, NULL, 88, 4000, 76, 4000, 1798894884.366535, 1798894884.3630767);
INSERT INTO public.assistant_study_guess VALUES (159, 22, 2, 132, NULL, 21, 4000, 78, 4000, 1798894884.3780115, 1798894884.3720992);
INSERT INTO public.assistant_study_guess VALUES (160, 22, 3, 324, NULL, 63, 4000, 70, 4000, 1798894884.3869047, 1798894884.3837838);
INSERT INTO public.assistant_study_guess VALUES (161, 22, 4, 378, NULL, NULL, NULL, 41, 4000, NULL, 1798894884.3893914);
INSERT INTO public.assistant_study_guess VALUES (162, 23, 1, 219, 52, 82, 4000, 53, 4000, 1798894884.4358897, 1798894884.4333098);
INSERT INTO public.assistant_study_guess VALUES (163, 23, 2, 10, 53, 73, 4000, 23, 4000, 1798894884.4467602, 1798894884.43996);
INSERT INTO public.assistant_study_guess VALUES (164, 23, 3, 177, 52, 27, 4000, 22, 4000, 1798894884.455258, 1798894884.4513154);
INSERT INTO public.assistant_study_guess VALUES (165, 23, 4, 171, 53, NULL, NULL, 65, 4000, NULL, 1798894884.459298);
INSERT INTO public.assistant_study_guess VALUES (166, 24, 1, 47, 50, 36, 4000, 37, 4000, 1798894884.5235455, 1798894884.516293);
INSERT INTO public.assistant_study_guess VALUES (167, 24, 2, 378, 56, 53, 4000, 37, 4000, 1798894884.5359225, 1798894884.529751);
INSERT INTO public.assistant_study_guess VALUES (168, 24, 3, 237, 51, 70, 4000, 55, 4000, 1798894884.5498936, 1798894884.5433836);
INSERT INTO public.assistant_study_guess VALUES (169, 24, 4, 171, 50, 42, 4000, 71, 4000, 1798894884.5598702, 1798894884.5539348);
INSERT INTO public.assistant_study_guess VALUES (170, 24, 5, 305, 50, 49, 4000, 31, 4000, 1798894884.569693, 1798894884.5651217);
INSERT INTO public.assistant_study_guess VALUES (171, 24, 6, 281, 51, 20, 4000, 82, 4000, 1798894884.5822911, 1798894884.5747132);
INSERT INTO public.assistant_study_guess VALUES (172, 24, 7, 132, 51, 87, 4000, 42, 4000, 1798894884.5945027, 1798894884.5887766);
INSERT INTO public.assistant_study_guess VALUES (173, 24, 8, 219, 51, 84, 4000, 60, 4000, 1798894884.606548, 1798894884.6004684);
INSERT INTO public.assistant_study_guess VALUES (174, 24, 9, 324, 53, 48, 4000, 76, 4000, 1798894884.624914, 1798894884.6161208);
INSERT INTO public.assistant_study_guess VALUES (175, 24, 10, 96, 53, 60, 4000, 50, 4000, 1798894884.64497, 1798894884.6348593);
INSERT INTO public.assistant_study_guess VALUES (176, 24, 11, 258, 51, 81, 4000, 83, 4000, 1798894884.6652026, 1798894884.6584778);
INSERT INTO public.assistant_study_guess VALUES (177, 24, 12, 225, 50, 72, 4000, 48, 4000, 1798894884.6779413, 1798894884.6722395);
INSERT INTO public.assistant_study_guess VALUES (193, 27, 1, 81, 66, 54, 4000, 32, 4000, 1798894885.362297, 1798894885.3589346);
INSERT INTO public.assistant_study_guess VALUES (194, 27, 2, 237, 41, 37, 4000, 30, 4000, 1798894885.3729482, 1798894885.3691785);
INSERT INTO public.assistant_study_login VALUES ('bbad3cb13c2a7a535881be2c6245f8ff0ed5cf4dacea8f88eb9dbe2005f7855c', 1800104481);
INSERT INTO public.assistant_study_payment VALUES (1, 'payments', 'payments-001', '3.08');
INSERT INTO public.assistant_study_payment VALUES (2, 'payments', 'payments-001', '3.11');
INSERT INTO public.assistant_study_payment VALUES (3, 'payments', 'payments-001', '3.05');
INSERT INTO public.assistant_study_payment VALUES (4, 'payments', 'payments-001', '3.12');
INSERT INTO public.assistant_study_payment VALUES (5, 'payments', 'payments-001', '3.08');
INSERT INTO public.assistant_study_payment VALUES (6, 'payments', 'payments-001', '3.09');
INSERT INTO public.assistant_study_payment VALUES (7, 'payments', 'payments-001', '3.06');
INSERT INTO public.assistant_study_payment VALUES (8, 'payments', 'payments-001', '3.07');
INSERT INTO public.assistant_study_player VALUES (28, 28, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 28, 1);
INSERT INTO public.assistant_study_player VALUES (29, 29, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 29, 1);
INSERT INTO public.assistant_study_player VALUES (30, 30, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 30, 1);
INSERT INTO public.assistant_study_player VALUES (6, 6, '0', 1, '', 'paid', 'finished', false, 'p-85dadc9c0f30', 'class012', '', '', 'Class012', 'bda53b4e5c04c5612f4bab0d0cc93a95', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'proxy', '10 281 388 134 324 225 350 180 53 240 81 237', 12, '1.093834444444444708888888888880', '{"purpose": "Bias, \"maybe\"", "confidence": "3", "reliance": "2", "averaged": "age_race", "believed_black": 6, "believed_other": 39, "race": "black", "age": 72, "trust": "Not at all"}', 1798894882.5882084, 1798894882.5937424, 1798894882.599081, 1798894882.6645734, 1798894882.6645734, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 6, 1);
INSERT INTO public.assistant_study_player VALUES (5, 5, '0', 1, '', 'paid', 'finished', false, 'p-4d134a9f16bd', 'class011', '', '', 'Class011', '7794fd1d2a0165e38b6401633852f9f5', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'full', '225 305 19 219 21 53 134 388 350 47 281 132', 12, '1.075202777777776712222222222210', '{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "unsure", "believed_black": 43, "believed_other": 53, "race": "black", "age": 34, "trust": "Not at all"}', 1798894882.4975233, 1798894882.5046394, 1798894882.5116854, 1798894882.5789807, 1798894882.5789807, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 5, 1);
INSERT INTO public.assistant_study_player VALUES (2, 2, '0', 1, '', 'paid', 'finished', false, 'p-8101d95f2111', 'class008', '', '', 'Class008', '0177bc6e5a601784d2f2ec6f36f2db9f', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'plain', '305 73 237 134 177 171 258 180 324 240 219 388', 12, '1.114570555555555047777777777770', '{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "4", "averaged": "age_race", "believed_black": 51, "believed_other": 53, "race": "black", "age": 41, "trust": "A lot"}', 1798894882.2258134, 1798894882.2323031, 1798894882.2382705, 1798894882.304207, 1798894882.304207, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 2, 1);
INSERT INTO public.assistant_study_player VALUES (8, 8, '0', 1, '', 'paid', 'finished', false, 'p-0e8e0394231e', 'class014', '', '', 'Class014', 'b0e2636d9230521c955c725efc9201f4', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'alone', '180 324 19 73 177 258 219 134 10 388 240 171', 12, '1.073333333333332876666666666660', '{"purpose": "Schätzen", "confidence": "5", "believed_black": 47, "believed_other": 43, "race": "other", "age": 25, "trust": "Somewhat"}', 1798894882.7969234, 1798894882.8028595, 1798894882.8103485, 1798894882.8808658, 1798894882.8808658, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 8, 1);
INSERT INTO public.assistant_study_player VALUES (7, 7, '0', 1, '', 'paid', 'finished', false, 'p-dd3de8480c22', 'class013', '', '', 'Class013', 'd40877e5a7df688f3c3cc2c3ea6d4f01', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'plain', '21 350 219 53 19 132 177 225 378 96 10 47', 12, '1.057805555555554841111111111100', '{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "1", "averaged": "age_calculus", "believed_black": 78, "believed_other": 51, "race": "other", "age": 19, "trust": "Not at all"}', 1798894882.674551, 1798894882.6804388, 1798894882.6878774, 1798894882.7842155, 1798894882.7842155, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 7, 1);
INSERT INTO public.assistant_study_player VALUES (4, 4, '0', 1, '', 'paid', 'finished', false, 'p-72a1d25c09b9', 'class010', '', '', 'Class010', '4502de12207fb4e9c9dc49531751bc37', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'alone', '219 134 305 47 225 350 240 324 281 258 237 388', 12, '1.117706111111110848888888888880', '{"purpose": "O''Brien''s idea", "confidence": "5", "believed_black": 70, "believed_other": 32, "race": "black", "age": 71, "trust": "A lot"}', 1798894882.4037833, 1798894882.4111452, 1798894882.417726, 1798894882.4866045, 1798894882.4866045, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 4, 1);
INSERT INTO public.assistant_study_player VALUES (3, 3, '0', 1, '', 'paid', 'finished', false, 'p-251d3d76cc7b', 'class009', '', '', 'Class009', '7a31e5bd4576354e97fe841ace404daa', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'full', '305 281 21 388 219 171 47 132 19 225 258 134', 12, '1.049100555555554051111111111100', '{"purpose": "Schätzen", "confidence": "5", "reliance": "3", "averaged": "age_calculus", "believed_black": 58, "believed_other": 34, "race": "black", "age": 42, "trust": "A lot"}', 1798894882.3137913, 1798894882.31922, 1798894882.3245616, 1798894882.392928, 1798894882.392928, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 3, 1);
INSERT INTO public.assistant_study_player VALUES (1, 1, '0', 1, '', 'paid', 'finished', false, 'p-1d1f1dbe617a', 'class007', '', '', 'Class007', 'bbdd8509cbf87d7a3296ade1571b616b', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'proxy', '132 19 73 258 281 47 171 305 134 388 324 219', 12, '1.077106111111110468888888888880', '{"purpose": "Bias, \"maybe\"", "confidence": "4", "reliance": "2", "averaged": "unsure", "believed_black": 3, "believed_other": 67, "race": "black", "age": 66, "trust": "Somewhat"}', 1798894882.0773463, 1798894882.0977876, 1798894882.1201882, 1798894882.2116308, 1798894882.2116308, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 1, 1);
INSERT INTO public.assistant_study_player VALUES (9, 9, '0', 1, '', 'paid', 'finished', false, 'p-0c9e36239c1e', 'class015', '', '', 'Class015', '42be75e54a8ed5e99a89c91eb6c3e3e5', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'alone', '47 378 19 10 171 132 258 324 177 388 73 81', 12, '1.095812222222221647777777777770', '{"purpose": "Schätzen", "confidence": "3", "believed_black": 37, "believed_other": 1, "race": "black", "age": 23, "trust": "Somewhat"}', 1798894883.3786428, 1798894883.3895428, 1798894883.396724, 1798894883.5010197, 1798894883.5010197, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 9, 1);
INSERT INTO public.assistant_study_player VALUES (11, 11, '0', 1, '', 'paid', 'finished', false, 'p-f1d7e933f2ef', 'class017', '', '', 'Class017', '071562fb945016d430c24c127bf6f374', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'full', '180 19 10 350 324 73 177 132 81 134 388 53', 12, '1.081009444444443598888888888880', '{"purpose": "Schätzen", "confidence": "3", "reliance": "1", "averaged": "age_calculus", "believed_black": 23, "believed_other": 40, "race": "other", "age": 33, "trust": "Somewhat"}', 1798894883.5978115, 1798894883.602852, 1798894883.608084, 1798894883.6738348, 1798894883.6738348, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 11, 1);
INSERT INTO public.assistant_study_player VALUES (10, 10, '0', 1, '', 'paid', 'finished', false, 'p-a09b0e46f09b', 'class016', '', '', 'Class016', '935fd8a47b18d6f5b00ddad3b5626cb7', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'proxy', '47 10 73 53 177 96 240 237 350 219 134 21', 12, '1.071694444444443668888888888880', '{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "age_calculus", "believed_black": 57, "believed_other": 50, "race": "other", "age": 43, "trust": "Not at all"}', 1798894883.5106165, 1798894883.5159516, 1798894883.5216613, 1798894883.589246, 1798894883.589246, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 10, 1);
INSERT INTO public.assistant_study_player VALUES (13, 13, '0', 1, '', 'paid', 'arrived', false, 'p-3b086c129f85', 'class019', '', '', 'Class019', '101424e1213c61e060ce04c6f0b84c61', NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894883.7928019, NULL, NULL, NULL, 1798894883.7928019, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 13, 1);
INSERT INTO public.assistant_study_player VALUES (14, 14, '0', 1, '', 'paid', 'declined', false, 'p-dca8b8f67353', 'class020', '', '', 'Class020', 'f1fe8af8a2d0a694590f80268ed318c2', NULL, NULL, NULL, 'no', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894883.8187902, NULL, NULL, 1798894883.8372934, 1798894883.8372934, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 14, 1);
INSERT INTO public.assistant_study_player VALUES (18, 18, '0', 1, '', 'paid', 'guessing', false, 'p-5a12e1d787d7', 'class024', '', '', 'Class024', 'c6c4eb0b5214e6794f8847ab2266c8e9', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'plain', '21 237 134 225 305 240 96 258 47 281 219 350', 0, '0', NULL, 1798894883.9756947, 1798894883.9932013, 1798894884.004213, NULL, 1798894884.004213, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 18, 1);
INSERT INTO public.assistant_study_player VALUES (26, 26, '0', 1, '', 'paid', 'guessing', true, 'p-5d13f7daca0a', 'class032', '', '', 'Class032', '956f074eceda03bee7d63af326714ee3', NULL, NULL, NULL, 'yes', NULL, NULL, 0, 'proxy', NULL, 0, '0.24', NULL, 1798894885.0340862, 1798894885.060946, 1798894885.106112, NULL, 1798894885.1925395, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 26, 1);
INSERT INTO public.assistant_study_player VALUES (27, 27, '0', 1, '', 'preview', 'guessing', false, 'p-b45ac3989ecd', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'proxy', '81 237 73 132 281 305 134 53 350 47 21 96', 2, '0.182066111111110732222222222220', NULL, 1798894885.2614577, 1798894885.2881343, 1798894885.3386314, NULL, 1798894885.3729482, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 27, 1);
INSERT INTO public.assistant_study_player VALUES (21, 21, '0', 1, '', 'paid', 'guessing', false, 'p-b137a67ab716', 'class027', '', '', 'Class027', 'cce307d9bdb169427bf1d8b18280cd7e', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'proxy', '96 180 305 258 240 225 177 21 171 219 237 378', 3, '0.322456666666666913333333333330', NULL, 1798894884.2883618, 1798894884.2956493, 1798894884.3027132, NULL, 1798894884.3284569, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 21, 1);
INSERT INTO public.assistant_study_player VALUES (12, 12, '0', 1, '', 'paid', 'finished', false, 'p-6e58fd7f9e92', 'class018', '', '', 'Class018', '5547324193e5e40298c891acd1a037fe', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'plain', '258 305 171 324 225 237 281 180 378 240 81 388', 12, '1.080309444444444018888888888880', '{"purpose": "O''Brien''s idea", "confidence": "2", "reliance": "2", "averaged": "age_race", "believed_black": 18, "believed_other": 40, "race": "other", "age": 24, "trust": "A lot"}', 1798894883.6861234, 1798894883.6915863, 1798894883.696994, 1798894883.7817726, 1798894883.7817726, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 12, 1);
INSERT INTO public.assistant_study_player VALUES (15, 15, '0', 1, '', 'paid', 'consented', false, 'p-db94b869e057', 'class021', '', '', 'Class021', '1993b585b8718d50f8c34a0082a4bcc0', NULL, NULL, NULL, 'yes', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, 1798894883.859426, 1798894883.872452, NULL, NULL, 1798894883.872452, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 15, 1);
INSERT INTO public.assistant_study_player VALUES (16, 16, '0', 1, '', 'paid', 'consented', false, 'p-084771cf857f', 'class022', '', '', 'Class022', 'a5e9891b8c6d1b95bf2857025280c6a1', NULL, NULL, NULL, 'yes', 'estimate', 'speed', 1, NULL, NULL, 0, '0', NULL, 1798894883.8896847, 1798894883.9026656, NULL, NULL, 1798894883.9026656, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 16, 1);
INSERT INTO public.assistant_study_player VALUES (17, 17, '0', 1, '', 'paid', 'failed_check', false, 'p-bb662fef60e9', 'class023', '', '', 'Class023', 'd6f41d4f72aa12fea06f3165f9616005', NULL, NULL, NULL, 'yes', 'estimate', 'speed', 2, NULL, NULL, 0, '0', NULL, 1798894883.9263341, 1798894883.935532, NULL, 1798894883.95958, 1798894883.95958, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 17, 1);
INSERT INTO public.assistant_study_player VALUES (23, 23, '0', 1, '', 'paid', 'guessing', false, 'p-a8e3dd6304f1', 'class029', '', '', 'Class029', '12364ba258467bebe711fa28f5586ec7', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'plain', '219 10 177 171 237 388 324 225 47 258 240 378', 3, '0.268299444444444002222222222220', NULL, 1798894884.406776, 1798894884.4163568, 1798894884.423548, NULL, 1798894884.459298, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 23, 1);
INSERT INTO public.assistant_study_player VALUES (24, 24, '0', 1, '', 'paid', 'guessed', false, 'p-30baecf16f78', 'class030', '', '', 'Class030', '96c76c915acfdc60cbf466db607f1b05', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'full', '47 378 237 171 305 281 132 219 324 96 258 225', 12, '1.104670000000000129999999999990', NULL, 1798894884.4734437, 1798894884.4869897, 1798894884.5025496, NULL, 1798894884.6779413, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 24, 1);
INSERT INTO public.assistant_study_player VALUES (20, 20, '0', 1, '', 'paid', 'guessing', false, 'p-59bdad207a69', 'class026', '', '', 'Class026', '0af8972be3c3c53560735540287cfa18', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'full', '81 281 324 96 225 258 180 171 237 305 378 132', 3, '0.322102222222222237777777777775', NULL, 1798894884.1818407, 1798894884.2032497, 1798894884.220639, NULL, 1798894884.270712, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 20, 1);
INSERT INTO public.assistant_study_player VALUES (25, 25, '0', 1, '', 'paid', 'finished', true, 'p-1c0a1e4d4563', 'class031', '', '', 'Class031', '2a7adaa938ac1ecafc1c8b3334f60801', NULL, NULL, NULL, 'yes', NULL, NULL, 0, 'proxy', NULL, 0, '1.09', NULL, 1798894884.7043762, 1798894884.7163582, 1798894884.7375276, 1798894884.9422977, 1798894884.9422977, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 25, 1);
INSERT INTO public.assistant_study_player VALUES (22, 22, '0', 1, '', 'paid', 'guessing', false, 'p-2d0f22d97b40', 'class028', '', '', 'Class028', '89e393407e09ac3e36eee319111f2287', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'alone', '10 132 324 378 281 47 81 96 53 237 73 171', 3, '0.335316666666666776666666666665', NULL, 1798894884.3380551, 1798894884.3461642, 1798894884.3559842, NULL, 1798894884.3893914, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 22, 1);
INSERT INTO public.assistant_study_player VALUES (19, 19, '0', 1, '', 'paid', 'guessing', false, 'p-8a62f61df659', 'class025', '', '', 'Class025', '760a024997e421c758a2c054e728619b', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, 'alone', '19 73 53 388 134 219 350 324 10 240 177 180', 5, '0.426840555555555234444444444440', NULL, 1798894884.031337, 1798894884.0518725, 1798894884.075864, NULL, 1798894884.1592305, '0.7.0+f0388393209d (from source, with no release.json)', 1, 1, 19, 1);
INSERT INTO public.assistant_study_subsession VALUES (1, 1, 1);
INSERT INTO public.otree_pagetimebatch VALUES (1, '1cgm0smc,1,1d7z0r79,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (2, '1cgm0smc,1,1d7z0r79,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (3, '1cgm0smc,1,1d7z0r79,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (4, '1cgm0smc,1,1d7z0r79,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (5, '1cgm0smc,2,d548a10e309c6951,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (6, '1cgm0smc,2,d548a10e309c6951,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (7, '1cgm0smc,2,d548a10e309c6951,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (8, '1cgm0smc,2,d548a10e309c6951,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (9, '1cgm0smc,3,4ea4c06b8c56be5e,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (10, '1cgm0smc,3,4ea4c06b8c56be5e,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (11, '1cgm0smc,3,4ea4c06b8c56be5e,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (12, '1cgm0smc,3,4ea4c06b8c56be5e,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (13, '1cgm0smc,4,efd69e2d4f5d16cc,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (14, '1cgm0smc,4,efd69e2d4f5d16cc,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (15, '1cgm0smc,4,efd69e2d4f5d16cc,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (16, '1cgm0smc,4,efd69e2d4f5d16cc,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (17, '1cgm0smc,5,e9347fdcfcc59e54,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (18, '1cgm0smc,5,e9347fdcfcc59e54,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (19, '1cgm0smc,5,e9347fdcfcc59e54,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (20, '1cgm0smc,5,e9347fdcfcc59e54,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (21, '1cgm0smc,6,9bc9c8a273e80410,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (22, '1cgm0smc,6,9bc9c8a273e80410,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (23, '1cgm0smc,6,9bc9c8a273e80410,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (24, '1cgm0smc,6,9bc9c8a273e80410,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (25, '1cgm0smc,7,ac7da0412d299fb1,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (26, '1cgm0smc,7,ac7da0412d299fb1,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (27, '1cgm0smc,7,ac7da0412d299fb1,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (28, '1cgm0smc,7,ac7da0412d299fb1,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (29, '1cgm0smc,8,db6cd99fc9538ec2,0,,InitializeParticipant,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (30, '1cgm0smc,8,db6cd99fc9538ec2,1,assistant_study,Consent,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (31, '1cgm0smc,8,db6cd99fc9538ec2,2,assistant_study,Instructions,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (32, '1cgm0smc,8,db6cd99fc9538ec2,4,assistant_study,Survey,1798894882,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (33, '1cgm0smc,9,aa1a38d2297fec9c,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (34, '1cgm0smc,9,aa1a38d2297fec9c,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (35, '1cgm0smc,9,aa1a38d2297fec9c,2,assistant_study,Instructions,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (36, '1cgm0smc,9,aa1a38d2297fec9c,4,assistant_study,Survey,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (37, '1cgm0smc,10,39a6ccedb9631935,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (38, '1cgm0smc,10,39a6ccedb9631935,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (39, '1cgm0smc,10,39a6ccedb9631935,2,assistant_study,Instructions,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (40, '1cgm0smc,10,39a6ccedb9631935,4,assistant_study,Survey,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (41, '1cgm0smc,11,bd5d3b7280d50c74,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (42, '1cgm0smc,11,bd5d3b7280d50c74,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (43, '1cgm0smc,11,bd5d3b7280d50c74,2,assistant_study,Instructions,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (44, '1cgm0smc,11,bd5d3b7280d50c74,4,assistant_study,Survey,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (45, '1cgm0smc,12,50a79b3ed9513c36,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (46, '1cgm0smc,12,50a79b3ed9513c36,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (47, '1cgm0smc,12,50a79b3ed9513c36,2,assistant_study,Instructions,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (48, '1cgm0smc,12,50a79b3ed9513c36,4,assistant_study,Survey,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (49, '1cgm0smc,13,50762ea0a723b614,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (50, '1cgm0smc,14,e86b6ea89b85eee7,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (51, '1cgm0smc,14,e86b6ea89b85eee7,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (52, '1cgm0smc,15,ce1e5b970d52c5f8,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (53, '1cgm0smc,15,ce1e5b970d52c5f8,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (54, '1cgm0smc,16,ffea83386a702e46,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (55, '1cgm0smc,16,ffea83386a702e46,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (56, '1cgm0smc,17,1565b14abb26b2fe,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (57, '1cgm0smc,17,1565b14abb26b2fe,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (58, '1cgm0smc,17,1565b14abb26b2fe,2,assistant_study,Instructions,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (59, '1cgm0smc,18,5f1d70f8eb7698fb,0,,InitializeParticipant,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (60, '1cgm0smc,18,5f1d70f8eb7698fb,1,assistant_study,Consent,1798894883,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (61, '1cgm0smc,18,5f1d70f8eb7698fb,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (62, '1cgm0smc,19,0b0f008b47fe3b23,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (63, '1cgm0smc,19,0b0f008b47fe3b23,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (64, '1cgm0smc,19,0b0f008b47fe3b23,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (65, '1cgm0smc,20,bc87f07fbc096096,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (66, '1cgm0smc,20,bc87f07fbc096096,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (67, '1cgm0smc,20,bc87f07fbc096096,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (68, '1cgm0smc,21,16f289d03ef80809,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (69, '1cgm0smc,21,16f289d03ef80809,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (70, '1cgm0smc,21,16f289d03ef80809,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (71, '1cgm0smc,22,96453ce00ee9d6d0,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (72, '1cgm0smc,22,96453ce00ee9d6d0,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (73, '1cgm0smc,22,96453ce00ee9d6d0,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (74, '1cgm0smc,23,fc29033d78ce6025,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (75, '1cgm0smc,23,fc29033d78ce6025,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (76, '1cgm0smc,23,fc29033d78ce6025,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (77, '1cgm0smc,24,5bd866f1c8f3efe5,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (78, '1cgm0smc,24,5bd866f1c8f3efe5,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (79, '1cgm0smc,24,5bd866f1c8f3efe5,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (80, '1cgm0smc,25,d53a4b77144f2880,0,,InitializeParticipant,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (81, '1cgm0smc,25,d53a4b77144f2880,1,assistant_study,Consent,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (82, '1cgm0smc,25,d53a4b77144f2880,2,assistant_study,Instructions,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (83, '1cgm0smc,25,d53a4b77144f2880,4,assistant_study,Survey,1798894884,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (84, '1cgm0smc,26,477b3359323e4e8f,0,,InitializeParticipant,1798894885,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (85, '1cgm0smc,26,477b3359323e4e8f,1,assistant_study,Consent,1798894885,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (86, '1cgm0smc,26,477b3359323e4e8f,2,assistant_study,Instructions,1798894885,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (87, '1cgm0smc,27,226586394e61d977,0,,InitializeParticipant,1798894885,1,0,0
');
INSERT INTO public.otree_participant VALUES (4, 'gAR9lC4=
', 1, 'p-72a1d25c09b9', 4, '1.12', '', '2027-01-02 13:01:22.403551', NULL, NULL, 5, '[]', 'efd69e2d4f5d16cc', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (28, 'gAR9lC4=
', 1, NULL, 28, '0', '', NULL, NULL, NULL, 0, '[]', 'db370f032c6ffd05', '1cgm0smc', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (29, 'gAR9lC4=
', 1, NULL, 29, '0', '', NULL, NULL, NULL, 0, '[]', '94bf3fee67082a68', '1cgm0smc', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (30, 'gAR9lC4=
', 1, NULL, 30, '0', '', NULL, NULL, NULL, 0, '[]', '013b1e30773381fa', '1cgm0smc', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (1, 'gAR9lC4=
', 1, 'p-1d1f1dbe617a', 1, '1.08', '', '2027-01-02 13:01:22.076692', NULL, NULL, 5, '[]', '1d7z0r79', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (2, 'gAR9lC4=
', 1, 'p-8101d95f2111', 2, '1.11', '', '2027-01-02 13:01:22.225549', NULL, NULL, 5, '[]', 'd548a10e309c6951', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (3, 'gAR9lC4=
', 1, 'p-251d3d76cc7b', 3, '1.05', '', '2027-01-02 13:01:22.313564', NULL, NULL, 5, '[]', '4ea4c06b8c56be5e', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (5, 'gAR9lC4=
', 1, 'p-4d134a9f16bd', 5, '1.08', '', '2027-01-02 13:01:22.497272', NULL, NULL, 5, '[]', 'e9347fdcfcc59e54', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (6, 'gAR9lC4=
', 1, 'p-85dadc9c0f30', 6, '1.09', '', '2027-01-02 13:01:22.588004', NULL, NULL, 5, '[]', '9bc9c8a273e80410', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (7, 'gAR9lC4=
', 1, 'p-dd3de8480c22', 7, '1.06', '', '2027-01-02 13:01:22.674317', NULL, NULL, 5, '[]', 'ac7da0412d299fb1', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (8, 'gAR9lC4=
', 1, 'p-0e8e0394231e', 8, '1.07', '', '2027-01-02 13:01:22.796685', NULL, NULL, 5, '[]', 'db6cd99fc9538ec2', '1cgm0smc', true, 1798894882, 1798894882, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (9, 'gAR9lC4=
', 1, 'p-0c9e36239c1e', 9, '1.10', '', '2027-01-02 13:01:23.378383', NULL, NULL, 5, '[]', 'aa1a38d2297fec9c', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (10, 'gAR9lC4=
', 1, 'p-a09b0e46f09b', 10, '1.07', '', '2027-01-02 13:01:23.510338', NULL, NULL, 5, '[]', '39a6ccedb9631935', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (11, 'gAR9lC4=
', 1, 'p-f1d7e933f2ef', 11, '1.08', '', '2027-01-02 13:01:23.597555', NULL, NULL, 5, '[]', 'bd5d3b7280d50c74', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (24, 'gAR9lC4=
', 1, 'p-30baecf16f78', 24, '0', '', '2027-01-02 13:01:24.472918', NULL, NULL, 4, '[]', '5bd866f1c8f3efe5', '1cgm0smc', true, 1798894884, 1798894884, false, 'Survey', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (12, 'gAR9lC4=
', 1, 'p-6e58fd7f9e92', 12, '1.08', '', '2027-01-02 13:01:23.685890', NULL, NULL, 5, '[]', '50a79b3ed9513c36', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (13, 'gAR9lC4=
', 1, 'p-3b086c129f85', 13, '0', '', '2027-01-02 13:01:23.792559', NULL, NULL, 1, '[]', '50762ea0a723b614', '1cgm0smc', true, 1798894883, 1798894883, false, 'Consent', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (15, 'gAR9lC4=
', 1, 'p-db94b869e057', 15, '0', '', '2027-01-02 13:01:23.859160', NULL, NULL, 2, '[]', 'ce1e5b970d52c5f8', '1cgm0smc', true, 1798894883, 1798894883, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (14, 'gAR9lC4=
', 1, 'p-dca8b8f67353', 14, '0', '', '2027-01-02 13:01:23.817939', NULL, NULL, 5, '[]', 'e86b6ea89b85eee7', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (16, 'gAR9lC4=
', 1, 'p-084771cf857f', 16, '0', '', '2027-01-02 13:01:23.888986', NULL, NULL, 2, '[]', 'ffea83386a702e46', '1cgm0smc', true, 1798894883, 1798894883, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (19, 'gAR9lC4=
', 1, 'p-8a62f61df659', 19, '0', '', '2027-01-02 13:01:24.030296', NULL, NULL, 3, '[]', '0b0f008b47fe3b23', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (17, 'gAR9lC4=
', 1, 'p-bb662fef60e9', 17, '0', '', '2027-01-02 13:01:23.926060', NULL, NULL, 5, '[]', '1565b14abb26b2fe', '1cgm0smc', true, 1798894883, 1798894883, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (18, 'gAR9lC4=
', 1, 'p-5a12e1d787d7', 18, '0', '', '2027-01-02 13:01:23.975175', NULL, NULL, 3, '[]', '5f1d70f8eb7698fb', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (20, 'gAR9lC4=
', 1, 'p-59bdad207a69', 20, '0', '', '2027-01-02 13:01:24.181361', NULL, NULL, 3, '[]', 'bc87f07fbc096096', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (22, 'gAR9lC4=
', 1, 'p-2d0f22d97b40', 22, '0', '', '2027-01-02 13:01:24.337822', NULL, NULL, 3, '[]', '96453ce00ee9d6d0', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (21, 'gAR9lC4=
', 1, 'p-b137a67ab716', 21, '0', '', '2027-01-02 13:01:24.286549', NULL, NULL, 3, '[]', '16f289d03ef80809', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (23, 'gAR9lC4=
', 1, 'p-a8e3dd6304f1', 23, '0', '', '2027-01-02 13:01:24.406479', NULL, NULL, 3, '[]', 'fc29033d78ce6025', '1cgm0smc', true, 1798894884, 1798894884, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (26, 'gAR9lC4=
', 1, 'p-5d13f7daca0a', 26, '0', '', '2027-01-02 13:01:25.030412', NULL, NULL, 3, '[]', '477b3359323e4e8f', '1cgm0smc', true, 1798894885, 1798894885, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (25, 'gAR9lC4=
', 1, 'p-1c0a1e4d4563', 25, '1.09', '', '2027-01-02 13:01:24.703873', NULL, NULL, 5, '[]', 'd53a4b77144f2880', '1cgm0smc', true, 1798894884, 1798894884, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (27, 'gAR9lC4=
', 1, 'preview', 27, '0', '', '2027-01-02 13:01:25.260533', NULL, NULL, 3, '[]', '226586394e61d977', '1cgm0smc', true, 1798894885, 1798894885, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_session VALUES (1, 'gAR9lC4=
', 'gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
', '', '1cgm0smc', NULL, NULL, false, true, NULL, '', false, NULL, 'jovudate', false, 'assistant_study', '1', 30, 1798894882);
SELECT pg_catalog.setval('public.assistant_study_fielding_id_seq', 1, true);
SELECT pg_catalog.setval('public.assistant_study_group_id_seq', 1, true);
SELECT pg_catalog.setval('public.assistant_study_guess_id_seq', 194, true);
SELECT pg_catalog.setval('public.assistant_study_player_id_seq', 30, true);
SELECT pg_catalog.setval('public.assistant_study_subsession_id_seq', 1, true);
SELECT pg_catalog.setval('public.otree_chatmessage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgbatwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgroupwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedsubsessionwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_pagetimebatch_id_seq', 87, true);
SELECT pg_catalog.setval('public.otree_participant_id_seq', 30, true);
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
