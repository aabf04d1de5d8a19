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
CREATE TABLE public.assistant_study_fielding (
    id integer NOT NULL,
    session_id integer,
    code character varying(10000),
    kind character varying(10000),
    places integer,
    finished integer,
    entry_open boolean,
    block character varying(10000),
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
    assistant integer NOT NULL,
    guess integer NOT NULL,
    response_ms integer
);
CREATE SEQUENCE public.assistant_study_guess_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.assistant_study_guess_id_seq OWNED BY public.assistant_study_guess.id;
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
    consent character varying(10000),
    check_task character varying(10000),
    check_bonus character varying(10000),
    check_tries integer,
    condition character varying(10000),
    profile_ids character varying(10000),
    guesses_made integer,
    earned character varying(10000),
    purpose character varying(10000),
    confidence character varying(10000),
    reliance character varying(10000),
    averaged character varying(10000),
    believed_women integer,
    believed_men integer,
    gender character varying(10000),
    age integer,
    education character varying(10000),
    arrived_at double precision,
    consented_at double precision,
    assigned_at double precision,
    ended_at double precision,
    seen_at double precision,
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
INSERT INTO public.assistant_study_fielding VALUES (1, 1, '38714lvr', 'practice', 2, 0, false, '', '{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}', 'id,gender,age,education,score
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
INSERT INTO public.assistant_study_fielding VALUES (2, 2, 'xiw0sac1', 'paid', 6, 6, false, '2- 0+ 1+ 2+ 1-', '{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}', 'id,gender,age,education,score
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
INSERT INTO public.assistant_study_fielding VALUES (3, 3, 'lmhoe507', 'paid', 40, 13, true, '0+', '{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}', 'id,gender,age,education,score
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
INSERT INTO public.assistant_study_format VALUES (1);
INSERT INTO public.assistant_study_group VALUES (1, 1, 1, 1, 1);
INSERT INTO public.assistant_study_group VALUES (2, 1, 1, 2, 2);
INSERT INTO public.assistant_study_group VALUES (3, 1, 1, 3, 3);
INSERT INTO public.assistant_study_guess VALUES (1, 3, 1, 101, 54, 37, 4000);
INSERT INTO public.assistant_study_guess VALUES (2, 3, 2, 576, 47, 28, 4000);
INSERT INTO public.assistant_study_guess VALUES (3, 3, 3, 322, 54, 52, 4000);
INSERT INTO public.assistant_study_guess VALUES (4, 3, 4, 360, 54, 35, 4000);
INSERT INTO public.assistant_study_guess VALUES (5, 3, 5, 125, 54, 83, 4000);
INSERT INTO public.assistant_study_guess VALUES (6, 3, 6, 216, 47, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (7, 3, 7, 279, 54, 80, 4000);
INSERT INTO public.assistant_study_guess VALUES (8, 4, 1, 339, 39, 68, 4000);
INSERT INTO public.assistant_study_guess VALUES (9, 4, 2, 279, 75, 46, 4000);
INSERT INTO public.assistant_study_guess VALUES (10, 4, 3, 42, 52, 32, 4000);
INSERT INTO public.assistant_study_guess VALUES (11, 4, 4, 36, 75, 82, 4000);
INSERT INTO public.assistant_study_guess VALUES (12, 4, 5, 388, 48, 23, 4000);
INSERT INTO public.assistant_study_guess VALUES (13, 4, 6, 449, 39, 69, 4000);
INSERT INTO public.assistant_study_guess VALUES (14, 4, 7, 446, 66, 75, 4000);
INSERT INTO public.assistant_study_guess VALUES (15, 4, 8, 576, 39, 20, 4000);
INSERT INTO public.assistant_study_guess VALUES (16, 4, 9, 322, 75, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (17, 4, 10, 570, 31, 54, 4000);
INSERT INTO public.assistant_study_guess VALUES (18, 4, 11, 366, 26, 49, 4000);
INSERT INTO public.assistant_study_guess VALUES (19, 4, 12, 504, 60, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (20, 5, 1, 388, 50, 47, 4000);
INSERT INTO public.assistant_study_guess VALUES (21, 5, 2, 576, 50, 74, 4000);
INSERT INTO public.assistant_study_guess VALUES (22, 5, 3, 532, 50, 23, 4000);
INSERT INTO public.assistant_study_guess VALUES (23, 5, 4, 42, 50, 87, 4000);
INSERT INTO public.assistant_study_guess VALUES (24, 5, 5, 241, 50, 48, 4000);
INSERT INTO public.assistant_study_guess VALUES (25, 5, 6, 360, 50, 76, 4000);
INSERT INTO public.assistant_study_guess VALUES (26, 5, 7, 321, 50, 83, 4000);
INSERT INTO public.assistant_study_guess VALUES (27, 5, 8, 322, 50, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (28, 5, 9, 504, 50, 49, 4000);
INSERT INTO public.assistant_study_guess VALUES (29, 5, 10, 125, 50, 64, 4000);
INSERT INTO public.assistant_study_guess VALUES (30, 5, 11, 488, 50, 49, 4000);
INSERT INTO public.assistant_study_guess VALUES (31, 5, 12, 446, 50, 48, 4000);
INSERT INTO public.assistant_study_guess VALUES (32, 6, 1, 149, 51, 35, 4000);
INSERT INTO public.assistant_study_guess VALUES (33, 6, 2, 488, 51, 62, 4000);
INSERT INTO public.assistant_study_guess VALUES (34, 6, 3, 570, 45, 84, 4000);
INSERT INTO public.assistant_study_guess VALUES (35, 6, 4, 73, 45, 74, 4000);
INSERT INTO public.assistant_study_guess VALUES (36, 6, 5, 101, 62, 84, 4000);
INSERT INTO public.assistant_study_guess VALUES (37, 6, 6, 532, 62, 44, 4000);
INSERT INTO public.assistant_study_guess VALUES (38, 6, 7, 216, 51, 58, 4000);
INSERT INTO public.assistant_study_guess VALUES (39, 6, 8, 279, 62, 56, 4000);
INSERT INTO public.assistant_study_guess VALUES (40, 6, 9, 339, 51, 83, 4000);
INSERT INTO public.assistant_study_guess VALUES (41, 6, 10, 37, 41, 84, 4000);
INSERT INTO public.assistant_study_guess VALUES (42, 6, 11, 576, 51, 70, 4000);
INSERT INTO public.assistant_study_guess VALUES (43, 6, 12, 125, 45, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (44, 7, 1, 388, 57, 31, 4000);
INSERT INTO public.assistant_study_guess VALUES (45, 7, 2, 532, 57, 76, 4000);
INSERT INTO public.assistant_study_guess VALUES (46, 7, 3, 149, 57, 85, 4000);
INSERT INTO public.assistant_study_guess VALUES (47, 7, 4, 488, 57, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (48, 7, 5, 504, 43, 40, 4000);
INSERT INTO public.assistant_study_guess VALUES (49, 7, 6, 125, 43, 86, 4000);
INSERT INTO public.assistant_study_guess VALUES (50, 7, 7, 101, 57, 70, 4000);
INSERT INTO public.assistant_study_guess VALUES (51, 7, 8, 321, 43, 67, 4000);
INSERT INTO public.assistant_study_guess VALUES (52, 7, 9, 73, 43, 82, 4000);
INSERT INTO public.assistant_study_guess VALUES (53, 7, 10, 241, 57, 23, 4000);
INSERT INTO public.assistant_study_guess VALUES (54, 7, 11, 339, 57, 80, 4000);
INSERT INTO public.assistant_study_guess VALUES (55, 7, 12, 576, 57, 25, 4000);
INSERT INTO public.assistant_study_guess VALUES (56, 8, 1, 339, 43, 21, 4000);
INSERT INTO public.assistant_study_guess VALUES (57, 8, 2, 241, 71, 45, 4000);
INSERT INTO public.assistant_study_guess VALUES (58, 8, 3, 388, 43, 89, 4000);
INSERT INTO public.assistant_study_guess VALUES (59, 8, 4, 446, 71, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (60, 8, 5, 36, 71, 49, 4000);
INSERT INTO public.assistant_study_guess VALUES (61, 8, 6, 322, 71, 71, 4000);
INSERT INTO public.assistant_study_guess VALUES (62, 8, 7, 42, 55, 85, 4000);
INSERT INTO public.assistant_study_guess VALUES (63, 8, 8, 570, 29, 64, 4000);
INSERT INTO public.assistant_study_guess VALUES (64, 8, 9, 576, 43, 65, 4000);
INSERT INTO public.assistant_study_guess VALUES (65, 8, 10, 449, 43, 78, 4000);
INSERT INTO public.assistant_study_guess VALUES (66, 8, 11, 504, 55, 54, 4000);
INSERT INTO public.assistant_study_guess VALUES (67, 8, 12, 125, 29, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (68, 9, 1, 488, 50, 81, 4000);
INSERT INTO public.assistant_study_guess VALUES (69, 9, 2, 570, 50, 66, 4000);
INSERT INTO public.assistant_study_guess VALUES (70, 9, 3, 446, 50, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (71, 9, 4, 125, 50, 45, 4000);
INSERT INTO public.assistant_study_guess VALUES (72, 9, 5, 92, 50, 84, 4000);
INSERT INTO public.assistant_study_guess VALUES (73, 9, 6, 339, 50, 72, 4000);
INSERT INTO public.assistant_study_guess VALUES (74, 9, 7, 149, 50, 82, 4000);
INSERT INTO public.assistant_study_guess VALUES (75, 9, 8, 388, 50, 65, 4000);
INSERT INTO public.assistant_study_guess VALUES (76, 9, 9, 241, 50, 73, 4000);
INSERT INTO public.assistant_study_guess VALUES (77, 9, 10, 42, 50, 64, 4000);
INSERT INTO public.assistant_study_guess VALUES (78, 9, 11, 504, 50, 20, 4000);
INSERT INTO public.assistant_study_guess VALUES (79, 9, 12, 532, 50, 88, 4000);
INSERT INTO public.assistant_study_guess VALUES (80, 59, 1, 37, 41, 42, 4000);
INSERT INTO public.assistant_study_guess VALUES (81, 59, 2, 449, 51, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (82, 59, 3, 73, 45, 43, 4000);
INSERT INTO public.assistant_study_guess VALUES (83, 59, 4, 216, 51, 31, 4000);
INSERT INTO public.assistant_study_guess VALUES (84, 59, 5, 36, 62, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (85, 59, 6, 360, 62, 52, 4000);
INSERT INTO public.assistant_study_guess VALUES (86, 59, 7, 149, 51, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (87, 59, 8, 321, 41, 29, 4000);
INSERT INTO public.assistant_study_guess VALUES (88, 59, 9, 92, 62, 30, 4000);
INSERT INTO public.assistant_study_guess VALUES (89, 59, 10, 366, 41, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (90, 59, 11, 279, 62, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (91, 59, 12, 101, 62, 21, 4000);
INSERT INTO public.assistant_study_guess VALUES (92, 60, 1, 101, 50, 28, 4000);
INSERT INTO public.assistant_study_guess VALUES (93, 60, 2, 388, 50, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (94, 60, 3, 73, 50, 40, 4000);
INSERT INTO public.assistant_study_guess VALUES (95, 60, 4, 241, 50, 52, 4000);
INSERT INTO public.assistant_study_guess VALUES (96, 60, 5, 576, 50, 87, 4000);
INSERT INTO public.assistant_study_guess VALUES (97, 60, 6, 37, 50, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (98, 60, 7, 532, 50, 54, 4000);
INSERT INTO public.assistant_study_guess VALUES (99, 60, 8, 360, 50, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (100, 60, 9, 321, 50, 78, 4000);
INSERT INTO public.assistant_study_guess VALUES (101, 60, 10, 125, 50, 61, 4000);
INSERT INTO public.assistant_study_guess VALUES (102, 60, 11, 149, 50, 83, 4000);
INSERT INTO public.assistant_study_guess VALUES (103, 60, 12, 488, 50, 80, 4000);
INSERT INTO public.assistant_study_guess VALUES (104, 61, 1, 570, 29, 53, 4000);
INSERT INTO public.assistant_study_guess VALUES (105, 61, 2, 504, 55, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (106, 61, 3, 36, 71, 52, 4000);
INSERT INTO public.assistant_study_guess VALUES (107, 61, 4, 92, 43, 85, 4000);
INSERT INTO public.assistant_study_guess VALUES (108, 61, 5, 216, 43, 46, 4000);
INSERT INTO public.assistant_study_guess VALUES (109, 61, 6, 446, 71, 75, 4000);
INSERT INTO public.assistant_study_guess VALUES (110, 61, 7, 339, 43, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (111, 61, 8, 149, 71, 48, 4000);
INSERT INTO public.assistant_study_guess VALUES (112, 61, 9, 73, 55, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (113, 61, 10, 366, 29, 70, 4000);
INSERT INTO public.assistant_study_guess VALUES (114, 61, 11, 449, 43, 38, 4000);
INSERT INTO public.assistant_study_guess VALUES (115, 61, 12, 279, 71, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (116, 62, 1, 446, 47, 48, 4000);
INSERT INTO public.assistant_study_guess VALUES (117, 62, 2, 279, 54, 87, 4000);
INSERT INTO public.assistant_study_guess VALUES (118, 62, 3, 339, 47, 23, 4000);
INSERT INTO public.assistant_study_guess VALUES (119, 62, 4, 322, 54, 70, 4000);
INSERT INTO public.assistant_study_guess VALUES (120, 62, 5, 42, 47, 61, 4000);
INSERT INTO public.assistant_study_guess VALUES (121, 62, 6, 504, 54, 74, 4000);
INSERT INTO public.assistant_study_guess VALUES (122, 62, 7, 449, 47, 27, 4000);
INSERT INTO public.assistant_study_guess VALUES (123, 62, 8, 125, 54, 58, 4000);
INSERT INTO public.assistant_study_guess VALUES (124, 62, 9, 36, 54, 36, 4000);
INSERT INTO public.assistant_study_guess VALUES (125, 62, 10, 570, 54, 47, 4000);
INSERT INTO public.assistant_study_guess VALUES (126, 62, 11, 216, 47, 26, 4000);
INSERT INTO public.assistant_study_guess VALUES (127, 62, 12, 576, 47, 59, 4000);
INSERT INTO public.assistant_study_guess VALUES (128, 63, 1, 279, 57, 36, 4000);
INSERT INTO public.assistant_study_guess VALUES (129, 63, 2, 488, 57, 21, 4000);
INSERT INTO public.assistant_study_guess VALUES (130, 63, 3, 322, 57, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (131, 63, 4, 216, 57, 47, 4000);
INSERT INTO public.assistant_study_guess VALUES (132, 63, 5, 101, 57, 78, 4000);
INSERT INTO public.assistant_study_guess VALUES (133, 63, 6, 576, 57, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (134, 63, 7, 37, 43, 85, 4000);
INSERT INTO public.assistant_study_guess VALUES (135, 63, 8, 532, 57, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (136, 63, 9, 366, 43, 68, 4000);
INSERT INTO public.assistant_study_guess VALUES (137, 63, 10, 360, 57, 45, 4000);
INSERT INTO public.assistant_study_guess VALUES (138, 63, 11, 321, 43, 64, 4000);
INSERT INTO public.assistant_study_guess VALUES (139, 63, 12, 73, 43, 32, 4000);
INSERT INTO public.assistant_study_guess VALUES (140, 64, 1, 388, 48, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (141, 64, 2, 92, 48, 84, 4000);
INSERT INTO public.assistant_study_guess VALUES (142, 64, 3, 339, 39, 83, 4000);
INSERT INTO public.assistant_study_guess VALUES (143, 64, 4, 504, 60, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (144, 64, 5, 570, 31, 61, 4000);
INSERT INTO public.assistant_study_guess VALUES (145, 64, 6, 241, 66, 71, 4000);
INSERT INTO public.assistant_study_guess VALUES (146, 64, 7, 449, 39, 56, 4000);
INSERT INTO public.assistant_study_guess VALUES (147, 64, 8, 446, 66, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (148, 64, 9, 366, 26, 40, 4000);
INSERT INTO public.assistant_study_guess VALUES (149, 64, 10, 322, 75, 45, 4000);
INSERT INTO public.assistant_study_guess VALUES (150, 64, 11, 42, 52, 61, 4000);
INSERT INTO public.assistant_study_guess VALUES (151, 64, 12, 36, 75, 37, 4000);
INSERT INTO public.assistant_study_guess VALUES (152, 65, 1, 101, 57, 88, 4000);
INSERT INTO public.assistant_study_guess VALUES (153, 65, 2, 92, 57, 82, 4000);
INSERT INTO public.assistant_study_guess VALUES (154, 65, 3, 279, 57, 88, 4000);
INSERT INTO public.assistant_study_guess VALUES (155, 65, 4, 42, 43, 50, 4000);
INSERT INTO public.assistant_study_guess VALUES (156, 65, 5, 149, 57, 28, 4000);
INSERT INTO public.assistant_study_guess VALUES (157, 65, 6, 504, 43, 25, 4000);
INSERT INTO public.assistant_study_guess VALUES (158, 65, 7, 36, 57, 30, 4000);
INSERT INTO public.assistant_study_guess VALUES (159, 65, 8, 216, 57, 37, 4000);
INSERT INTO public.assistant_study_guess VALUES (160, 65, 9, 321, 43, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (161, 65, 10, 339, 57, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (162, 65, 11, 532, 57, 88, 4000);
INSERT INTO public.assistant_study_guess VALUES (163, 65, 12, 366, 43, 47, 4000);
INSERT INTO public.assistant_study_guess VALUES (164, 66, 1, 37, 55, 34, 4000);
INSERT INTO public.assistant_study_guess VALUES (165, 66, 2, 488, 71, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (166, 66, 3, 570, 29, 50, 4000);
INSERT INTO public.assistant_study_guess VALUES (167, 66, 4, 92, 43, 82, 4000);
INSERT INTO public.assistant_study_guess VALUES (168, 66, 5, 322, 71, 37, 4000);
INSERT INTO public.assistant_study_guess VALUES (169, 66, 6, 532, 43, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (170, 66, 7, 339, 43, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (171, 66, 8, 42, 55, 61, 4000);
INSERT INTO public.assistant_study_guess VALUES (172, 66, 9, 279, 71, 25, 4000);
INSERT INTO public.assistant_study_guess VALUES (173, 66, 10, 446, 71, 72, 4000);
INSERT INTO public.assistant_study_guess VALUES (174, 66, 11, 216, 43, 29, 4000);
INSERT INTO public.assistant_study_guess VALUES (175, 66, 12, 125, 29, 68, 4000);
INSERT INTO public.assistant_study_guess VALUES (176, 67, 1, 279, 62, 30, 4000);
INSERT INTO public.assistant_study_guess VALUES (177, 67, 2, 42, 41, 54, 4000);
INSERT INTO public.assistant_study_guess VALUES (178, 67, 3, 322, 62, 66, 4000);
INSERT INTO public.assistant_study_guess VALUES (179, 67, 4, 92, 62, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (180, 67, 5, 216, 51, 88, 4000);
INSERT INTO public.assistant_study_guess VALUES (181, 67, 6, 570, 45, 34, 4000);
INSERT INTO public.assistant_study_guess VALUES (182, 67, 7, 339, 51, 78, 4000);
INSERT INTO public.assistant_study_guess VALUES (183, 67, 8, 488, 51, 55, 4000);
INSERT INTO public.assistant_study_guess VALUES (184, 67, 9, 449, 51, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (185, 67, 10, 125, 45, 25, 4000);
INSERT INTO public.assistant_study_guess VALUES (186, 67, 11, 37, 41, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (187, 67, 12, 101, 62, 21, 4000);
INSERT INTO public.assistant_study_guess VALUES (188, 68, 1, 279, 50, 73, 4000);
INSERT INTO public.assistant_study_guess VALUES (189, 68, 2, 388, 50, 40, 4000);
INSERT INTO public.assistant_study_guess VALUES (190, 68, 3, 366, 50, 34, 4000);
INSERT INTO public.assistant_study_guess VALUES (191, 68, 4, 149, 50, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (192, 68, 5, 339, 50, 41, 4000);
INSERT INTO public.assistant_study_guess VALUES (193, 68, 6, 570, 50, 50, 4000);
INSERT INTO public.assistant_study_guess VALUES (194, 68, 7, 504, 50, 40, 4000);
INSERT INTO public.assistant_study_guess VALUES (195, 68, 8, 73, 50, 33, 4000);
INSERT INTO public.assistant_study_guess VALUES (196, 68, 9, 449, 50, 75, 4000);
INSERT INTO public.assistant_study_guess VALUES (197, 68, 10, 92, 50, 68, 4000);
INSERT INTO public.assistant_study_guess VALUES (198, 68, 11, 446, 50, 89, 4000);
INSERT INTO public.assistant_study_guess VALUES (199, 68, 12, 488, 50, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (200, 69, 1, 504, 54, 25, 4000);
INSERT INTO public.assistant_study_guess VALUES (201, 69, 2, 73, 54, 23, 4000);
INSERT INTO public.assistant_study_guess VALUES (202, 69, 3, 36, 54, 21, 4000);
INSERT INTO public.assistant_study_guess VALUES (203, 69, 4, 149, 47, 57, 4000);
INSERT INTO public.assistant_study_guess VALUES (204, 69, 5, 321, 47, 60, 4000);
INSERT INTO public.assistant_study_guess VALUES (205, 69, 6, 449, 47, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (206, 69, 7, 576, 47, 70, 4000);
INSERT INTO public.assistant_study_guess VALUES (207, 69, 8, 388, 54, 60, 4000);
INSERT INTO public.assistant_study_guess VALUES (208, 69, 9, 101, 54, 71, 4000);
INSERT INTO public.assistant_study_guess VALUES (209, 69, 10, 241, 47, 28, 4000);
INSERT INTO public.assistant_study_guess VALUES (210, 69, 11, 339, 47, 28, 4000);
INSERT INTO public.assistant_study_guess VALUES (211, 69, 12, 125, 54, 60, 4000);
INSERT INTO public.assistant_study_guess VALUES (212, 70, 1, 42, 52, 53, 4000);
INSERT INTO public.assistant_study_guess VALUES (213, 70, 2, 279, 75, 43, 4000);
INSERT INTO public.assistant_study_guess VALUES (214, 70, 3, 488, 66, 89, 4000);
INSERT INTO public.assistant_study_guess VALUES (215, 70, 4, 92, 48, 46, 4000);
INSERT INTO public.assistant_study_guess VALUES (216, 70, 5, 449, 39, 59, 4000);
INSERT INTO public.assistant_study_guess VALUES (217, 70, 6, 322, 75, 45, 4000);
INSERT INTO public.assistant_study_guess VALUES (218, 70, 7, 321, 26, 51, 4000);
INSERT INTO public.assistant_study_guess VALUES (219, 70, 8, 366, 26, 66, 4000);
INSERT INTO public.assistant_study_guess VALUES (220, 70, 9, 101, 75, 30, 4000);
INSERT INTO public.assistant_study_guess VALUES (221, 70, 10, 37, 52, 55, 4000);
INSERT INTO public.assistant_study_guess VALUES (222, 70, 11, 388, 48, 31, 4000);
INSERT INTO public.assistant_study_guess VALUES (223, 70, 12, 360, 48, 77, 4000);
INSERT INTO public.assistant_study_guess VALUES (224, 77, 1, 488, 50, 43, 4000);
INSERT INTO public.assistant_study_guess VALUES (225, 77, 2, 570, 50, 60, 4000);
INSERT INTO public.assistant_study_guess VALUES (226, 77, 3, 366, 50, 58, 4000);
INSERT INTO public.assistant_study_guess VALUES (227, 77, 4, 532, 50, 51, 4000);
INSERT INTO public.assistant_study_guess VALUES (228, 77, 5, 504, 50, 62, 4000);
INSERT INTO public.assistant_study_guess VALUES (229, 78, 1, 488, 71, 32, 4000);
INSERT INTO public.assistant_study_guess VALUES (230, 78, 2, 125, 29, 89, 4000);
INSERT INTO public.assistant_study_guess VALUES (231, 78, 3, 576, 43, 31, 4000);
INSERT INTO public.assistant_study_guess VALUES (232, 78, 4, 360, 43, 51, 4000);
INSERT INTO public.assistant_study_guess VALUES (233, 78, 5, 37, 55, 48, 4000);
INSERT INTO public.assistant_study_guess VALUES (234, 78, 6, 101, 71, 22, 4000);
INSERT INTO public.assistant_study_guess VALUES (235, 78, 7, 73, 55, 51, 4000);
INSERT INTO public.assistant_study_guess VALUES (236, 78, 8, 570, 29, 71, 4000);
INSERT INTO public.assistant_study_guess VALUES (237, 78, 9, 216, 43, 29, 4000);
INSERT INTO public.assistant_study_guess VALUES (238, 78, 10, 241, 71, 54, 4000);
INSERT INTO public.assistant_study_guess VALUES (239, 78, 11, 532, 43, 90, 4000);
INSERT INTO public.assistant_study_guess VALUES (240, 78, 12, 149, 71, 29, 4000);
INSERT INTO public.assistant_study_guess VALUES (256, 81, 1, 388, 50, 46, 4000);
INSERT INTO public.assistant_study_guess VALUES (257, 81, 2, 504, 50, 38, 4000);
INSERT INTO public.assistant_study_guess VALUES (258, 82, 1, 576, 39, 89, 4000);
INSERT INTO public.assistant_study_guess VALUES (259, 82, 2, 360, 48, 24, 4000);
INSERT INTO public.assistant_study_guess VALUES (260, 82, 3, 101, 75, 60, 4000);
INSERT INTO public.assistant_study_guess VALUES (261, 82, 4, 241, 66, 90, 4000);
INSERT INTO public.assistant_study_player VALUES (1, 1, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 1, 1);
INSERT INTO public.assistant_study_player VALUES (2, 2, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 1, 2, 1);
INSERT INTO public.assistant_study_player VALUES (4, 2, '0', 1, '', 'paid', 'finished', false, 'p-52f3b3288831', '248ee9cb127b5cdc01b65574', 'aaaaaaaaaaaaaaaaaaaaaaaa', '96a964ead1b6f16beee86cce', 'yes', 'estimate', 'close', 1, '2+', '339 279 42 36 388 449 446 576 322 570 366 504', 12, '1.141888010', 'Schätzen', '1', '1', 'unsure', 31, 64, 'female', 78, 'no_degree', 1798733803.3149192, 1798733803.3223028, 1798733803.3300543, 1798733803.3779457, 1798733803.3779457, 2, 2, 4, 2);
INSERT INTO public.assistant_study_player VALUES (9, 7, '0', 1, '', 'paid', 'finished', false, 'p-1044595ec048', 'a99d6d8c4fcea5ae7942cbc3', 'aaaaaaaaaaaaaaaaaaaaaaaa', '38db3a26f33e567f6080dc5b', 'yes', 'estimate', 'close', 1, '0-', '488 570 446 125 92 339 149 388 241 42 504 532', 12, '1.116353850', 'O''Brien''s idea', '5', '5', 'unsure', 51, 59, 'female', 69, 'degree', 1798733803.7070265, 1798733803.714785, 1798733803.7225726, 1798733803.7689774, 1798733803.7689774, 2, 2, 9, 2);
INSERT INTO public.assistant_study_player VALUES (8, 6, '0', 1, '', 'paid', 'finished', false, 'p-b1ea0a87d382', '8beb6daf6519237cdef7fc0f', 'aaaaaaaaaaaaaaaaaaaaaaaa', 'efba9a9bef419e343e4de14f', 'yes', 'estimate', 'close', 1, '2-', '339 241 388 446 36 322 42 570 576 449 504 125', 12, '1.076974767', 'O''Brien''s idea', '1', '4', 'unsure', 62, 38, 'female', 45, 'degree', 1798733803.6259215, 1798733803.6330352, 1798733803.641679, 1798733803.687746, 1798733803.687746, 2, 2, 8, 2);
INSERT INTO public.assistant_study_player VALUES (3, 1, '0', 1, '', 'paid', 'guessing', false, 'p-48e70a589a11', 'c65fa55481e7bc1cb5917818', 'aaaaaaaaaaaaaaaaaaaaaaaa', 'e95d3f8c97d4ee4159d4a8b1', 'yes', 'estimate', 'close', 1, '0+', '101 576 322 360 125 216 279 37 488 42 321 532', 7, '0.601149479', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733803.2522185, 1798733803.2633588, 1798733803.2749596, NULL, 1798733803.304736, 2, 2, 3, 2);
INSERT INTO public.assistant_study_player VALUES (10, 8, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 10, 2);
INSERT INTO public.assistant_study_player VALUES (7, 5, '0', 1, '', 'paid', 'finished', false, 'p-fe303351cc74', 'c3458603a8809f456b104706', 'aaaaaaaaaaaaaaaaaaaaaaaa', '802275645c2562e7ccf864ca', 'yes', 'estimate', 'close', 1, '1-', '388 532 149 488 504 125 101 321 73 241 339 576', 12, '1.064171695', 'Schätzen', '5', '5', 'unsure', 67, 55, 'female', 28, 'degree', 1798733803.5544205, 1798733803.5612872, 1798733803.5690966, 1798733803.6152742, 1798733803.6152742, 2, 2, 7, 2);
INSERT INTO public.assistant_study_player VALUES (11, 9, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 11, 2);
INSERT INTO public.assistant_study_player VALUES (12, 10, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 12, 2);
INSERT INTO public.assistant_study_player VALUES (6, 4, '0', 1, '', 'paid', 'finished', false, 'p-ced8f3b02a5d', '336f7fa6dcac37b54d7a431c', 'aaaaaaaaaaaaaaaaaaaaaaaa', '516d18e9fc374c094b323962', 'yes', 'estimate', 'close', 1, '1+', '149 488 570 73 101 532 216 279 339 37 576 125', 12, '1.117502649', 'Schätzen', '2', '4', 'unsure', 56, 41, 'male', 53, 'no_degree', 1798733803.4739332, 1798733803.484576, 1798733803.492837, 1798733803.5435326, 1798733803.5435326, 2, 2, 6, 2);
INSERT INTO public.assistant_study_player VALUES (13, 11, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 13, 2);
INSERT INTO public.assistant_study_player VALUES (14, 12, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 14, 2);
INSERT INTO public.assistant_study_player VALUES (5, 3, '0', 1, '', 'paid', 'finished', false, 'p-d8c229a6069c', 'd38293ed970f6a40122b4158', 'aaaaaaaaaaaaaaaaaaaaaaaa', '852abc37cc7ef43978f912c9', 'yes', 'estimate', 'close', 1, '0-', '388 576 532 42 241 360 321 322 504 125 488 446', 12, '1.114547443', 'Schätzen', '3', '1', 'unsure', 56, 65, 'female', 29, 'no_degree', 1798733803.390652, 1798733803.397873, 1798733803.4055648, 1798733803.4607491, 1798733803.4607491, 2, 2, 5, 2);
INSERT INTO public.assistant_study_player VALUES (15, 13, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 15, 2);
INSERT INTO public.assistant_study_player VALUES (16, 14, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 16, 2);
INSERT INTO public.assistant_study_player VALUES (17, 15, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 17, 2);
INSERT INTO public.assistant_study_player VALUES (18, 16, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 18, 2);
INSERT INTO public.assistant_study_player VALUES (19, 17, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 19, 2);
INSERT INTO public.assistant_study_player VALUES (20, 18, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 20, 2);
INSERT INTO public.assistant_study_player VALUES (21, 19, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 21, 2);
INSERT INTO public.assistant_study_player VALUES (22, 20, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 22, 2);
INSERT INTO public.assistant_study_player VALUES (23, 21, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 23, 2);
INSERT INTO public.assistant_study_player VALUES (24, 22, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 24, 2);
INSERT INTO public.assistant_study_player VALUES (25, 23, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 25, 2);
INSERT INTO public.assistant_study_player VALUES (26, 24, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 26, 2);
INSERT INTO public.assistant_study_player VALUES (27, 25, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 27, 2);
INSERT INTO public.assistant_study_player VALUES (28, 26, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 28, 2);
INSERT INTO public.assistant_study_player VALUES (29, 27, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 29, 2);
INSERT INTO public.assistant_study_player VALUES (30, 28, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 30, 2);
INSERT INTO public.assistant_study_player VALUES (31, 29, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 31, 2);
INSERT INTO public.assistant_study_player VALUES (32, 30, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 32, 2);
INSERT INTO public.assistant_study_player VALUES (33, 31, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 33, 2);
INSERT INTO public.assistant_study_player VALUES (34, 32, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 34, 2);
INSERT INTO public.assistant_study_player VALUES (35, 33, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 35, 2);
INSERT INTO public.assistant_study_player VALUES (36, 34, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 36, 2);
INSERT INTO public.assistant_study_player VALUES (37, 35, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 37, 2);
INSERT INTO public.assistant_study_player VALUES (38, 36, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 38, 2);
INSERT INTO public.assistant_study_player VALUES (39, 37, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 39, 2);
INSERT INTO public.assistant_study_player VALUES (40, 38, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 40, 2);
INSERT INTO public.assistant_study_player VALUES (41, 39, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 41, 2);
INSERT INTO public.assistant_study_player VALUES (42, 40, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 42, 2);
INSERT INTO public.assistant_study_player VALUES (43, 41, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 43, 2);
INSERT INTO public.assistant_study_player VALUES (44, 42, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 44, 2);
INSERT INTO public.assistant_study_player VALUES (45, 43, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 45, 2);
INSERT INTO public.assistant_study_player VALUES (46, 44, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 46, 2);
INSERT INTO public.assistant_study_player VALUES (47, 45, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 47, 2);
INSERT INTO public.assistant_study_player VALUES (48, 46, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 48, 2);
INSERT INTO public.assistant_study_player VALUES (49, 47, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 49, 2);
INSERT INTO public.assistant_study_player VALUES (50, 48, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 50, 2);
INSERT INTO public.assistant_study_player VALUES (51, 49, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 51, 2);
INSERT INTO public.assistant_study_player VALUES (52, 50, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 52, 2);
INSERT INTO public.assistant_study_player VALUES (53, 51, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 53, 2);
INSERT INTO public.assistant_study_player VALUES (54, 52, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 54, 2);
INSERT INTO public.assistant_study_player VALUES (55, 53, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 55, 2);
INSERT INTO public.assistant_study_player VALUES (56, 54, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 56, 2);
INSERT INTO public.assistant_study_player VALUES (57, 55, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 57, 2);
INSERT INTO public.assistant_study_player VALUES (58, 56, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 2, 2, 58, 2);
INSERT INTO public.assistant_study_player VALUES (66, 8, '0', 1, '', 'paid', 'finished', false, 'p-b2423194b7f1', '5fdf435f9062a557b6914c24', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'b5a18462ffe7c1286feecf00', 'yes', 'estimate', 'close', 1, '2-', '37 488 570 92 322 532 339 42 279 446 216 125', 12, '1.108794060', 'Bias, "maybe"', '2', '3', 'unsure', 37, 69, 'male', 22, 'degree', 1798733805.3859909, 1798733805.3952696, 1798733805.403758, 1798733805.4525616, 1798733805.4525616, 3, 3, 66, 3);
INSERT INTO public.assistant_study_player VALUES (71, 13, '0', 1, '', 'paid', 'arrived', false, 'p-7952d15ee53f', '58aef98360d49b2333cc57de', 'bbbbbbbbbbbbbbbbbbbbbbbb', '8be7466eb4ca28078b6272ee', NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.7096088, NULL, NULL, NULL, 1798733806.7096088, 3, 3, 71, 3);
INSERT INTO public.assistant_study_player VALUES (72, 14, '0', 1, '', 'paid', 'declined', false, 'p-4e75891139c0', '57210ab18991a8dc384ff9c2', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'b0b921dfaa2416333be3ffb5', 'no', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.7281168, NULL, NULL, 1798733806.74281, 1798733806.74281, 3, 3, 72, 3);
INSERT INTO public.assistant_study_player VALUES (73, 15, '0', 1, '', 'paid', 'consented', false, 'p-f70c649fdf14', '47fe702457a58be161ac53ed', 'bbbbbbbbbbbbbbbbbbbbbbbb', '00c580c6574776523237fbd4', 'yes', NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.7571254, 1798733806.7699943, NULL, NULL, 1798733806.7699943, 3, 3, 73, 3);
INSERT INTO public.assistant_study_player VALUES (83, 25, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 83, 3);
INSERT INTO public.assistant_study_player VALUES (84, 26, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 84, 3);
INSERT INTO public.assistant_study_player VALUES (85, 27, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 85, 3);
INSERT INTO public.assistant_study_player VALUES (86, 28, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 86, 3);
INSERT INTO public.assistant_study_player VALUES (87, 29, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 87, 3);
INSERT INTO public.assistant_study_player VALUES (88, 30, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 88, 3);
INSERT INTO public.assistant_study_player VALUES (89, 31, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 89, 3);
INSERT INTO public.assistant_study_player VALUES (90, 32, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 90, 3);
INSERT INTO public.assistant_study_player VALUES (91, 33, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 91, 3);
INSERT INTO public.assistant_study_player VALUES (92, 34, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 92, 3);
INSERT INTO public.assistant_study_player VALUES (93, 35, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 93, 3);
INSERT INTO public.assistant_study_player VALUES (94, 36, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 94, 3);
INSERT INTO public.assistant_study_player VALUES (95, 37, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 95, 3);
INSERT INTO public.assistant_study_player VALUES (96, 38, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 96, 3);
INSERT INTO public.assistant_study_player VALUES (97, 39, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 97, 3);
INSERT INTO public.assistant_study_player VALUES (98, 40, '0', 1, '', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3, 3, 98, 3);
INSERT INTO public.assistant_study_player VALUES (63, 5, '0', 1, '', 'paid', 'finished', false, 'p-19f2096030e7', 'ad469bc0d776ece00b64c18d', 'bbbbbbbbbbbbbbbbbbbbbbbb', '36bcd31c71963f89dd5f7111', 'yes', 'estimate', 'close', 1, '1-', '279 488 322 216 101 576 37 532 366 360 321 73', 12, '1.066265689', 'Bias, "maybe"', '5', '4', 'unsure', 67, 42, 'male', 24, 'no_degree', 1798733805.1346836, 1798733805.1427066, 1798733805.1512048, 1798733805.205289, 1798733805.205289, 3, 3, 63, 3);
INSERT INTO public.assistant_study_player VALUES (64, 6, '0', 1, '', 'paid', 'finished', false, 'p-fc14df8853ea', 'beca22b3c5a11b4d209a8072', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'd259fcbfe480a042ae8b5e17', 'yes', 'estimate', 'close', 1, '2+', '388 92 339 504 570 241 449 446 366 322 42 36', 12, '1.124173814', 'Schätzen', '4', '2', 'unsure', 47, 36, 'male', 77, 'no_degree', 1798733805.2202997, 1798733805.2296214, 1798733805.2398396, 1798733805.2932138, 1798733805.2932138, 3, 3, 64, 3);
INSERT INTO public.assistant_study_player VALUES (65, 7, '0', 1, '', 'paid', 'finished', false, 'p-91df3df80c15', 'dde7d54d086640564157ed45', 'bbbbbbbbbbbbbbbbbbbbbbbb', '78cc1cf6ea7dba8b36aa03b1', 'yes', 'estimate', 'close', 1, '1-', '101 92 279 42 149 504 36 216 321 339 532 366', 12, '1.134010965', 'Schätzen', '3', '5', 'unsure', 62, 46, 'male', 39, 'no_degree', 1798733805.3052077, 1798733805.3132768, 1798733805.3220973, 1798733805.3738945, 1798733805.3738945, 3, 3, 65, 3);
INSERT INTO public.assistant_study_player VALUES (74, 16, '0', 1, '', 'paid', 'consented', false, 'p-b98c4ca0c2ef', '6695673008abcd44511534a6', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'd5e3be5fbfbdd27faf8d67f4', 'yes', NULL, NULL, 1, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.7828255, 1798733806.7940972, NULL, NULL, 1798733806.7940972, 3, 3, 74, 3);
INSERT INTO public.assistant_study_player VALUES (61, 3, '0', 1, '', 'paid', 'finished', false, 'p-d2392a3101ee', '01383d1503576d2dddb2a0ff', 'bbbbbbbbbbbbbbbbbbbbbbbb', '31f5da46394373bffb559228', 'yes', 'estimate', 'close', 1, '2-', '570 504 36 92 216 446 339 149 73 366 449 279', 12, '1.094509690', 'O''Brien''s idea', '2', '4', 'unsure', 62, 57, 'female', 80, 'no_degree', 1798733804.9469378, 1798733804.959982, 1798733804.9704287, 1798733805.0252388, 1798733805.0252388, 3, 3, 61, 3);
INSERT INTO public.assistant_study_player VALUES (60, 2, '0', 1, '', 'paid', 'finished', false, 'p-1df14cc105e6', 'e81c0624a9bf95e99762791a', 'bbbbbbbbbbbbbbbbbbbbbbbb', '0ce1a6c2b6502ff0c325946e', 'yes', 'estimate', 'close', 1, '0-', '101 388 73 241 576 37 532 360 321 125 149 488', 12, '1.083468967', 'Bias, "maybe"', '1', '3', 'unsure', 54, 51, 'male', 68, 'degree', 1798733804.8708572, 1798733804.8792145, 1798733804.8876712, 1798733804.9353726, 1798733804.9353726, 3, 3, 60, 3);
INSERT INTO public.assistant_study_player VALUES (59, 1, '0', 1, '', 'paid', 'finished', false, 'p-ea00f0cf32f9', '008c0406b85787af40e42f45', 'bbbbbbbbbbbbbbbbbbbbbbbb', '806dbeac1ac870c31f6569d8', 'yes', 'estimate', 'close', 1, '1+', '37 449 73 216 36 360 149 321 92 366 279 101', 12, '1.088252822', 'Schätzen', '2', '3', 'unsure', 37, 69, 'female', 40, 'no_degree', 1798733804.7929924, 1798733804.8020043, 1798733804.8100028, 1798733804.858539, 1798733804.858539, 3, 3, 59, 3);
INSERT INTO public.assistant_study_player VALUES (62, 4, '0', 1, '', 'paid', 'finished', false, 'p-473bf2ec5a50', 'ec313f268e3ada31a5091341', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'ee3bea56ac3cdd62110de60e', 'yes', 'estimate', 'close', 1, '0+', '446 279 339 322 42 504 449 125 36 570 216 576', 12, '1.149913250', 'Bias, "maybe"', '1', '3', 'unsure', 49, 40, 'male', 54, 'no_degree', 1798733805.0415013, 1798733805.053067, 1798733805.0665293, 1798733805.1222987, 1798733805.1222987, 3, 3, 62, 3);
INSERT INTO public.assistant_study_player VALUES (68, 10, '0', 1, '', 'paid', 'finished', false, 'p-51e36b3c6447', '0c2d83aa7f1d9ba0793c5118', 'bbbbbbbbbbbbbbbbbbbbbbbb', '6a2e84ce76028ff126ecac02', 'yes', 'estimate', 'close', 1, '0-', '279 388 366 149 339 570 504 73 449 92 446 488', 12, '1.129321078', 'O''Brien''s idea', '3', '4', 'unsure', 50, 36, 'female', 59, 'no_degree', 1798733806.4449296, 1798733806.454982, 1798733806.4651155, 1798733806.5234132, 1798733806.5234132, 3, 3, 68, 3);
INSERT INTO public.assistant_study_player VALUES (69, 11, '0', 1, '', 'paid', 'finished', false, 'p-7018e508fb7b', '5e241c4d3fbbb98f7e1cd4b9', 'bbbbbbbbbbbbbbbbbbbbbbbb', '0bd974636cdc0f1789376c13', 'yes', 'estimate', 'close', 1, '0+', '504 73 36 149 321 449 576 388 101 241 339 125', 12, '1.070415620', 'O''Brien''s idea', '4', '1', 'unsure', 46, 43, 'male', 60, 'no_degree', 1798733806.535698, 1798733806.5443716, 1798733806.5532818, 1798733806.614064, 1798733806.614064, 3, 3, 69, 3);
INSERT INTO public.assistant_study_player VALUES (70, 12, '0', 1, '', 'paid', 'finished', false, 'p-b24312583a78', 'd4cf9d8f718e4d6167164265', 'bbbbbbbbbbbbbbbbbbbbbbbb', '483ebe551f7abcb3826bde0d', 'yes', 'estimate', 'close', 1, '2+', '42 279 488 92 449 322 321 366 101 37 388 360', 12, '1.120639417', 'Bias, "maybe"', '5', '3', 'unsure', 44, 54, 'male', 20, 'no_degree', 1798733806.6266465, 1798733806.6349835, 1798733806.6434343, 1798733806.696945, 1798733806.696945, 3, 3, 70, 3);
INSERT INTO public.assistant_study_player VALUES (67, 9, '0', 1, '', 'paid', 'finished', false, 'p-99d1be749abc', 'ca2d103400ac1b02f3a353f0', 'bbbbbbbbbbbbbbbbbbbbbbbb', '6c12647dd29a7c7942d8eff2', 'yes', 'estimate', 'close', 1, '1+', '279 42 322 92 216 570 339 488 449 125 37 101', 12, '1.070723856', 'O''Brien''s idea', '1', '1', 'unsure', 56, 37, 'female', 30, 'degree', 1798733806.357899, 1798733806.366389, 1798733806.375023, 1798733806.429788, 1798733806.429788, 3, 3, 67, 3);
INSERT INTO public.assistant_study_player VALUES (76, 18, '0', 1, '', 'paid', 'guessing', false, 'p-23fc08652fa4', 'f34c770b9220070126b447bb', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'fe37b29a356de73de9bdca7c', 'yes', 'estimate', 'close', 1, '2+', '36 42 125 37 576 321 360 279 216 532 101 149', 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.8528316, 1798733806.865953, 1798733806.8758252, NULL, 1798733806.8758252, 3, 3, 76, 3);
INSERT INTO public.assistant_study_player VALUES (75, 17, '0', 1, '', 'paid', 'failed_check', false, 'p-54697cd5032f', '1e8fab208bc40163755da89c', 'bbbbbbbbbbbbbbbbbbbbbbbb', '886ac0f790920d5c69b41d04', 'yes', 'estimate', 'speed', 2, NULL, NULL, 0, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.8103333, 1798733806.8208354, NULL, 1798733806.8340409, 1798733806.8340409, 3, 3, 75, 3);
INSERT INTO public.assistant_study_player VALUES (77, 19, '0', 1, '', 'paid', 'guessing', false, 'p-3fdea6cedb9c', 'fd0e01fad95ff9b8590635ba', 'bbbbbbbbbbbbbbbbbbbbbbbb', 'ec7c227967613d3d3997669e', 'yes', 'estimate', 'close', 1, '0-', '488 570 366 532 504 101 322 360 576 42 216 241', 5, '0.465015566', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.8880174, 1798733806.8981102, 1798733806.9065108, NULL, 1798733806.9247441, 3, 3, 77, 3);
INSERT INTO public.assistant_study_player VALUES (78, 20, '0', 1, '', 'paid', 'guessed', false, 'p-4cdbf3dc9e77', 'd4fac06ed1783ca743f95353', 'bbbbbbbbbbbbbbbbbbbbbbbb', '501683d529e849e04038e340', 'yes', 'estimate', 'close', 1, '2-', '488 125 576 360 37 101 73 570 216 241 532 149', 12, '1.027531990', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733806.934819, 1798733806.9425578, 1798733806.9508843, NULL, 1798733806.988368, 3, 3, 78, 3);
INSERT INTO public.assistant_study_player VALUES (79, 21, '0', 1, '', 'paid', 'finished', true, 'p-628ce4ed3fef', 'c879d607e1691c311c1797be', 'bbbbbbbbbbbbbbbbbbbbbbbb', '7612f3425fbc7c73cccdf5f4', 'yes', NULL, NULL, 0, '1-', NULL, 0, '1.08', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733807.0064707, 1798733807.0140586, 1798733807.0217211, 1798733807.0692816, 1798733807.0692816, 3, 3, 79, 3);
INSERT INTO public.assistant_study_player VALUES (80, 22, '0', 1, '', 'paid', 'guessing', true, 'p-600adef09074', 'b79a0d54354cf2c387ab3740', 'bbbbbbbbbbbbbbbbbbbbbbbb', '47ada849b6d076f23aaf9725', 'yes', NULL, NULL, 0, '1+', NULL, 0, '0.26', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733807.0896919, 1798733807.0973363, 1798733807.1053383, NULL, 1798733807.1183224, 3, 3, 80, 3);
INSERT INTO public.assistant_study_player VALUES (81, 23, '0', 1, '', 'preview', 'guessing', false, 'p-9942b995b6ab', NULL, NULL, '0zq7k2m9xw1', 'yes', 'estimate', 'close', 1, '0-', '388 504 101 42 321 149 449 488 241 125 360 92', 2, '0.197376943', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733807.1359167, 1798733807.1438851, 1798733807.1516306, NULL, 1798733807.1618536, 3, 3, 81, 3);
INSERT INTO public.assistant_study_player VALUES (82, 24, '0', 1, '', 'preview', 'guessing', false, 'p-df4dfcd85050', NULL, NULL, NULL, 'yes', 'estimate', 'close', 1, '2+', '576 360 101 241 504 36 366 322 42 321 216 532', 4, '0.370693202', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1798733807.1698742, 1798733807.1779735, 1798733807.1855829, NULL, 1798733807.2043195, 3, 3, 82, 3);
INSERT INTO public.assistant_study_subsession VALUES (1, 1, 1);
INSERT INTO public.assistant_study_subsession VALUES (2, 1, 2);
INSERT INTO public.assistant_study_subsession VALUES (3, 1, 3);
INSERT INTO public.otree_pagetimebatch VALUES (1, 'xiw0sac1,1,cg637rby,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (2, 'xiw0sac1,1,cg637rby,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (3, 'xiw0sac1,1,cg637rby,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (4, 'xiw0sac1,2,bd9ba3b3369a9cbf,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (5, 'xiw0sac1,2,bd9ba3b3369a9cbf,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (6, 'xiw0sac1,2,bd9ba3b3369a9cbf,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (7, 'xiw0sac1,2,bd9ba3b3369a9cbf,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (8, 'xiw0sac1,3,792c1d191d90d262,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (9, 'xiw0sac1,3,792c1d191d90d262,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (10, 'xiw0sac1,3,792c1d191d90d262,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (11, 'xiw0sac1,3,792c1d191d90d262,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (12, 'xiw0sac1,4,75d030426d72a3f3,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (13, 'xiw0sac1,4,75d030426d72a3f3,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (14, 'xiw0sac1,4,75d030426d72a3f3,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (15, 'xiw0sac1,4,75d030426d72a3f3,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (16, 'xiw0sac1,5,49bb55878e68c3ee,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (17, 'xiw0sac1,5,49bb55878e68c3ee,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (18, 'xiw0sac1,5,49bb55878e68c3ee,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (19, 'xiw0sac1,5,49bb55878e68c3ee,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (20, 'xiw0sac1,6,8f8c8f9aa4c7e7d1,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (21, 'xiw0sac1,6,8f8c8f9aa4c7e7d1,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (22, 'xiw0sac1,6,8f8c8f9aa4c7e7d1,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (23, 'xiw0sac1,6,8f8c8f9aa4c7e7d1,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (24, 'xiw0sac1,7,f7b21f8b314d705a,0,,InitializeParticipant,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (25, 'xiw0sac1,7,f7b21f8b314d705a,1,assistant_study,Consent,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (26, 'xiw0sac1,7,f7b21f8b314d705a,2,assistant_study,Instructions,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (27, 'xiw0sac1,7,f7b21f8b314d705a,4,assistant_study,Survey,1798733803,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (28, 'lmhoe507,1,sbi4uyo6,0,,InitializeParticipant,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (29, 'lmhoe507,1,sbi4uyo6,1,assistant_study,Consent,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (30, 'lmhoe507,1,sbi4uyo6,2,assistant_study,Instructions,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (31, 'lmhoe507,1,sbi4uyo6,4,assistant_study,Survey,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (32, 'lmhoe507,2,c6cd28250f7f142c,0,,InitializeParticipant,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (33, 'lmhoe507,2,c6cd28250f7f142c,1,assistant_study,Consent,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (34, 'lmhoe507,2,c6cd28250f7f142c,2,assistant_study,Instructions,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (35, 'lmhoe507,2,c6cd28250f7f142c,4,assistant_study,Survey,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (36, 'lmhoe507,3,62105741b47f2c06,0,,InitializeParticipant,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (37, 'lmhoe507,3,62105741b47f2c06,1,assistant_study,Consent,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (38, 'lmhoe507,3,62105741b47f2c06,2,assistant_study,Instructions,1798733804,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (39, 'lmhoe507,3,62105741b47f2c06,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (40, 'lmhoe507,4,63e0f5d34f296d67,0,,InitializeParticipant,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (41, 'lmhoe507,4,63e0f5d34f296d67,1,assistant_study,Consent,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (42, 'lmhoe507,4,63e0f5d34f296d67,2,assistant_study,Instructions,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (43, 'lmhoe507,4,63e0f5d34f296d67,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (44, 'lmhoe507,5,fdac1a5edb0cbfcd,0,,InitializeParticipant,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (45, 'lmhoe507,5,fdac1a5edb0cbfcd,1,assistant_study,Consent,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (46, 'lmhoe507,5,fdac1a5edb0cbfcd,2,assistant_study,Instructions,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (47, 'lmhoe507,5,fdac1a5edb0cbfcd,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (48, 'lmhoe507,6,be9bf44a1ec47bfb,0,,InitializeParticipant,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (49, 'lmhoe507,6,be9bf44a1ec47bfb,1,assistant_study,Consent,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (50, 'lmhoe507,6,be9bf44a1ec47bfb,2,assistant_study,Instructions,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (51, 'lmhoe507,6,be9bf44a1ec47bfb,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (52, 'lmhoe507,7,9c66796e039e4641,0,,InitializeParticipant,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (53, 'lmhoe507,7,9c66796e039e4641,1,assistant_study,Consent,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (54, 'lmhoe507,7,9c66796e039e4641,2,assistant_study,Instructions,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (55, 'lmhoe507,7,9c66796e039e4641,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (56, 'lmhoe507,8,ebfb8de2d9a6b4cf,0,,InitializeParticipant,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (57, 'lmhoe507,8,ebfb8de2d9a6b4cf,1,assistant_study,Consent,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (58, 'lmhoe507,8,ebfb8de2d9a6b4cf,2,assistant_study,Instructions,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (59, 'lmhoe507,8,ebfb8de2d9a6b4cf,4,assistant_study,Survey,1798733805,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (60, 'lmhoe507,9,c9bc59b53c30c731,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (61, 'lmhoe507,9,c9bc59b53c30c731,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (62, 'lmhoe507,9,c9bc59b53c30c731,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (63, 'lmhoe507,9,c9bc59b53c30c731,4,assistant_study,Survey,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (64, 'lmhoe507,10,e49d8a51a70b6091,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (65, 'lmhoe507,10,e49d8a51a70b6091,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (66, 'lmhoe507,10,e49d8a51a70b6091,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (67, 'lmhoe507,10,e49d8a51a70b6091,4,assistant_study,Survey,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (68, 'lmhoe507,11,1f88263cb74f8a0e,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (69, 'lmhoe507,11,1f88263cb74f8a0e,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (70, 'lmhoe507,11,1f88263cb74f8a0e,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (71, 'lmhoe507,11,1f88263cb74f8a0e,4,assistant_study,Survey,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (72, 'lmhoe507,12,c55bd8bfd8f8eb9b,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (73, 'lmhoe507,12,c55bd8bfd8f8eb9b,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (74, 'lmhoe507,12,c55bd8bfd8f8eb9b,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (75, 'lmhoe507,12,c55bd8bfd8f8eb9b,4,assistant_study,Survey,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (76, 'lmhoe507,13,7213a12befcf8d5d,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (77, 'lmhoe507,14,492b696308417548,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (78, 'lmhoe507,14,492b696308417548,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (79, 'lmhoe507,15,9f1284e4bacd26c9,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (80, 'lmhoe507,15,9f1284e4bacd26c9,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (81, 'lmhoe507,16,1165043b2145ce67,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (82, 'lmhoe507,16,1165043b2145ce67,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (83, 'lmhoe507,17,8cc7600ea9a8f05d,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (84, 'lmhoe507,17,8cc7600ea9a8f05d,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (85, 'lmhoe507,17,8cc7600ea9a8f05d,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (86, 'lmhoe507,18,cfe65a9f7d2c9af7,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (87, 'lmhoe507,18,cfe65a9f7d2c9af7,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (88, 'lmhoe507,18,cfe65a9f7d2c9af7,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (89, 'lmhoe507,19,787e213145c5a456,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (90, 'lmhoe507,19,787e213145c5a456,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (91, 'lmhoe507,19,787e213145c5a456,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (92, 'lmhoe507,20,e878fe90680d0860,0,,InitializeParticipant,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (93, 'lmhoe507,20,e878fe90680d0860,1,assistant_study,Consent,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (94, 'lmhoe507,20,e878fe90680d0860,2,assistant_study,Instructions,1798733806,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (95, 'lmhoe507,21,8afd479c0a062abe,0,,InitializeParticipant,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (96, 'lmhoe507,21,8afd479c0a062abe,1,assistant_study,Consent,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (97, 'lmhoe507,21,8afd479c0a062abe,2,assistant_study,Instructions,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (98, 'lmhoe507,21,8afd479c0a062abe,4,assistant_study,Survey,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (99, 'lmhoe507,22,c93441d131323e02,0,,InitializeParticipant,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (100, 'lmhoe507,22,c93441d131323e02,1,assistant_study,Consent,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (101, 'lmhoe507,22,c93441d131323e02,2,assistant_study,Instructions,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (102, 'lmhoe507,23,2655e6d05550ff19,0,,InitializeParticipant,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (103, 'lmhoe507,23,2655e6d05550ff19,1,assistant_study,Consent,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (104, 'lmhoe507,23,2655e6d05550ff19,2,assistant_study,Instructions,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (105, 'lmhoe507,24,12d22c117581fe19,0,,InitializeParticipant,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (106, 'lmhoe507,24,12d22c117581fe19,1,assistant_study,Consent,1798733807,1,0,0
');
INSERT INTO public.otree_pagetimebatch VALUES (107, 'lmhoe507,24,12d22c117581fe19,2,assistant_study,Instructions,1798733807,1,0,0
');
INSERT INTO public.otree_participant VALUES (1, 'gAR9lC4=
', 1, NULL, 1, '0', '', NULL, NULL, NULL, 0, '[]', 'ue8auvn4', '38714lvr', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (2, 'gAR9lC4=
', 1, NULL, 2, '0', '', NULL, NULL, NULL, 0, '[]', '80b2b336cd30e49e', '38714lvr', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (8, 'gAR9lC4=
', 2, '8beb6daf6519237cdef7fc0f', 6, '1.08', '', '2026-12-31 16:16:43.625665', NULL, NULL, 5, '[]', '8f8c8f9aa4c7e7d1', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (3, 'gAR9lC4=
', 2, 'c65fa55481e7bc1cb5917818', 1, '0', '', '2026-12-31 16:16:43.251278', NULL, NULL, 3, '[]', 'cg637rby', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (4, 'gAR9lC4=
', 2, '248ee9cb127b5cdc01b65574', 2, '1.14', '', '2026-12-31 16:16:43.314624', NULL, NULL, 5, '[]', 'bd9ba3b3369a9cbf', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (10, 'gAR9lC4=
', 2, NULL, 8, '0', '', NULL, NULL, NULL, 0, '[]', '424ba214fa69ab08', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (5, 'gAR9lC4=
', 2, 'd38293ed970f6a40122b4158', 3, '1.11', '', '2026-12-31 16:16:43.390358', NULL, NULL, 5, '[]', '792c1d191d90d262', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (11, 'gAR9lC4=
', 2, NULL, 9, '0', '', NULL, NULL, NULL, 0, '[]', '54b905da2fa50601', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (6, 'gAR9lC4=
', 2, '336f7fa6dcac37b54d7a431c', 4, '1.12', '', '2026-12-31 16:16:43.473546', NULL, NULL, 5, '[]', '75d030426d72a3f3', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (12, 'gAR9lC4=
', 2, NULL, 10, '0', '', NULL, NULL, NULL, 0, '[]', '97cb30fb929468ca', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (7, 'gAR9lC4=
', 2, 'c3458603a8809f456b104706', 5, '1.06', '', '2026-12-31 16:16:43.554143', NULL, NULL, 5, '[]', '49bb55878e68c3ee', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (13, 'gAR9lC4=
', 2, NULL, 11, '0', '', NULL, NULL, NULL, 0, '[]', 'ce1d850da10fe757', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (14, 'gAR9lC4=
', 2, NULL, 12, '0', '', NULL, NULL, NULL, 0, '[]', 'fd04cf4bf4755d9b', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (15, 'gAR9lC4=
', 2, NULL, 13, '0', '', NULL, NULL, NULL, 0, '[]', '9633b24e0df97c54', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (16, 'gAR9lC4=
', 2, NULL, 14, '0', '', NULL, NULL, NULL, 0, '[]', '0c6cb692f77a324a', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (17, 'gAR9lC4=
', 2, NULL, 15, '0', '', NULL, NULL, NULL, 0, '[]', '3a843ae34d1cac3f', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (18, 'gAR9lC4=
', 2, NULL, 16, '0', '', NULL, NULL, NULL, 0, '[]', 'a6f1d78758d8f0e5', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (19, 'gAR9lC4=
', 2, NULL, 17, '0', '', NULL, NULL, NULL, 0, '[]', 'af40debefac07026', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (20, 'gAR9lC4=
', 2, NULL, 18, '0', '', NULL, NULL, NULL, 0, '[]', '154819a4689a5563', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (21, 'gAR9lC4=
', 2, NULL, 19, '0', '', NULL, NULL, NULL, 0, '[]', 'c9303d20ab44f464', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (22, 'gAR9lC4=
', 2, NULL, 20, '0', '', NULL, NULL, NULL, 0, '[]', '98cd6607f1b01346', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (23, 'gAR9lC4=
', 2, NULL, 21, '0', '', NULL, NULL, NULL, 0, '[]', '24e9b32868e278ff', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (24, 'gAR9lC4=
', 2, NULL, 22, '0', '', NULL, NULL, NULL, 0, '[]', '7d879f84b0baf71f', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (25, 'gAR9lC4=
', 2, NULL, 23, '0', '', NULL, NULL, NULL, 0, '[]', '7fcd950e4ff2a719', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (26, 'gAR9lC4=
', 2, NULL, 24, '0', '', NULL, NULL, NULL, 0, '[]', '8ccb30987d1d2db9', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (27, 'gAR9lC4=
', 2, NULL, 25, '0', '', NULL, NULL, NULL, 0, '[]', '09231ed831ec3eca', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (28, 'gAR9lC4=
', 2, NULL, 26, '0', '', NULL, NULL, NULL, 0, '[]', 'b33a71bdc4ece40f', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (29, 'gAR9lC4=
', 2, NULL, 27, '0', '', NULL, NULL, NULL, 0, '[]', '7bbb117e6c44f3dc', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (30, 'gAR9lC4=
', 2, NULL, 28, '0', '', NULL, NULL, NULL, 0, '[]', '68ab8dd9b59a7b0b', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (31, 'gAR9lC4=
', 2, NULL, 29, '0', '', NULL, NULL, NULL, 0, '[]', 'ceba3795b51b35b4', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (32, 'gAR9lC4=
', 2, NULL, 30, '0', '', NULL, NULL, NULL, 0, '[]', '26e580dfb5ce6224', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (33, 'gAR9lC4=
', 2, NULL, 31, '0', '', NULL, NULL, NULL, 0, '[]', 'f0ad3a3b3353d152', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (34, 'gAR9lC4=
', 2, NULL, 32, '0', '', NULL, NULL, NULL, 0, '[]', '6b308391d84f2643', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (35, 'gAR9lC4=
', 2, NULL, 33, '0', '', NULL, NULL, NULL, 0, '[]', 'dccb47699f4d9877', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (36, 'gAR9lC4=
', 2, NULL, 34, '0', '', NULL, NULL, NULL, 0, '[]', '6e5fa5a0d1010542', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (37, 'gAR9lC4=
', 2, NULL, 35, '0', '', NULL, NULL, NULL, 0, '[]', '9cee7a5e9001af5f', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (38, 'gAR9lC4=
', 2, NULL, 36, '0', '', NULL, NULL, NULL, 0, '[]', '09c5905d62626c03', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (39, 'gAR9lC4=
', 2, NULL, 37, '0', '', NULL, NULL, NULL, 0, '[]', 'cdb122ab34d227e2', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (40, 'gAR9lC4=
', 2, NULL, 38, '0', '', NULL, NULL, NULL, 0, '[]', 'c5b80db92363dee8', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (41, 'gAR9lC4=
', 2, NULL, 39, '0', '', NULL, NULL, NULL, 0, '[]', '23776828dd63ab23', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (42, 'gAR9lC4=
', 2, NULL, 40, '0', '', NULL, NULL, NULL, 0, '[]', '07f007079d846596', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (43, 'gAR9lC4=
', 2, NULL, 41, '0', '', NULL, NULL, NULL, 0, '[]', '465d2d73a25446cf', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (44, 'gAR9lC4=
', 2, NULL, 42, '0', '', NULL, NULL, NULL, 0, '[]', '3c204c24035d40a2', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (45, 'gAR9lC4=
', 2, NULL, 43, '0', '', NULL, NULL, NULL, 0, '[]', '70393203638f3b09', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (46, 'gAR9lC4=
', 2, NULL, 44, '0', '', NULL, NULL, NULL, 0, '[]', '3b12a09872fca3f3', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (47, 'gAR9lC4=
', 2, NULL, 45, '0', '', NULL, NULL, NULL, 0, '[]', '39937754be474631', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (48, 'gAR9lC4=
', 2, NULL, 46, '0', '', NULL, NULL, NULL, 0, '[]', '368e21116d5d99b0', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (49, 'gAR9lC4=
', 2, NULL, 47, '0', '', NULL, NULL, NULL, 0, '[]', '483cd62da13c4042', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (50, 'gAR9lC4=
', 2, NULL, 48, '0', '', NULL, NULL, NULL, 0, '[]', 'dbe0814a344b332b', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (51, 'gAR9lC4=
', 2, NULL, 49, '0', '', NULL, NULL, NULL, 0, '[]', '7fbbd2a29411e4ca', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (52, 'gAR9lC4=
', 2, NULL, 50, '0', '', NULL, NULL, NULL, 0, '[]', '61e125b972501fee', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (53, 'gAR9lC4=
', 2, NULL, 51, '0', '', NULL, NULL, NULL, 0, '[]', '3b53607b2307fe49', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (54, 'gAR9lC4=
', 2, NULL, 52, '0', '', NULL, NULL, NULL, 0, '[]', '04f8654b3855111a', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (55, 'gAR9lC4=
', 2, NULL, 53, '0', '', NULL, NULL, NULL, 0, '[]', '911d34153b7fd100', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (56, 'gAR9lC4=
', 2, NULL, 54, '0', '', NULL, NULL, NULL, 0, '[]', 'b223391984f7498c', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (57, 'gAR9lC4=
', 2, NULL, 55, '0', '', NULL, NULL, NULL, 0, '[]', 'bddc9efc3bc7736e', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (58, 'gAR9lC4=
', 2, NULL, 56, '0', '', NULL, NULL, NULL, 0, '[]', '56803d7bf8364243', 'xiw0sac1', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (9, 'gAR9lC4=
', 2, 'a99d6d8c4fcea5ae7942cbc3', 7, '1.12', '', '2026-12-31 16:16:43.705009', NULL, NULL, 5, '[]', 'f7b21f8b314d705a', 'xiw0sac1', true, 1798733803, 1798733803, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (62, 'gAR9lC4=
', 3, 'ec313f268e3ada31a5091341', 4, '1.15', '', '2026-12-31 16:16:45.041099', NULL, NULL, 5, '[]', '63e0f5d34f296d67', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (64, 'gAR9lC4=
', 3, 'beca22b3c5a11b4d209a8072', 6, '1.12', '', '2026-12-31 16:16:45.219980', NULL, NULL, 5, '[]', 'be9bf44a1ec47bfb', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (66, 'gAR9lC4=
', 3, '5fdf435f9062a557b6914c24', 8, '1.11', '', '2026-12-31 16:16:45.385700', NULL, NULL, 5, '[]', 'ebfb8de2d9a6b4cf', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (83, 'gAR9lC4=
', 3, NULL, 25, '0', '', NULL, NULL, NULL, 0, '[]', 'bd2de0b957799cab', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (84, 'gAR9lC4=
', 3, NULL, 26, '0', '', NULL, NULL, NULL, 0, '[]', '31dfef2cd39e1f43', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (85, 'gAR9lC4=
', 3, NULL, 27, '0', '', NULL, NULL, NULL, 0, '[]', 'b52c521ba19d5c94', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (86, 'gAR9lC4=
', 3, NULL, 28, '0', '', NULL, NULL, NULL, 0, '[]', 'bb416af613210bef', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (87, 'gAR9lC4=
', 3, NULL, 29, '0', '', NULL, NULL, NULL, 0, '[]', 'e30cc29f44f63ab1', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (88, 'gAR9lC4=
', 3, NULL, 30, '0', '', NULL, NULL, NULL, 0, '[]', 'bcd72777b8ebd010', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (89, 'gAR9lC4=
', 3, NULL, 31, '0', '', NULL, NULL, NULL, 0, '[]', '192f942eabaebdf0', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (90, 'gAR9lC4=
', 3, NULL, 32, '0', '', NULL, NULL, NULL, 0, '[]', 'fd96c4607d784648', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (91, 'gAR9lC4=
', 3, NULL, 33, '0', '', NULL, NULL, NULL, 0, '[]', '7610b1d256438485', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (92, 'gAR9lC4=
', 3, NULL, 34, '0', '', NULL, NULL, NULL, 0, '[]', 'f55a7e7717a25292', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (93, 'gAR9lC4=
', 3, NULL, 35, '0', '', NULL, NULL, NULL, 0, '[]', 'f19c81cbce78d961', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (94, 'gAR9lC4=
', 3, NULL, 36, '0', '', NULL, NULL, NULL, 0, '[]', 'd6b0866e38b1588a', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (95, 'gAR9lC4=
', 3, NULL, 37, '0', '', NULL, NULL, NULL, 0, '[]', 'c34a9fd4aacf72f7', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (96, 'gAR9lC4=
', 3, NULL, 38, '0', '', NULL, NULL, NULL, 0, '[]', 'cbdf560b46768888', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (97, 'gAR9lC4=
', 3, NULL, 39, '0', '', NULL, NULL, NULL, 0, '[]', '7d5973a6d4401ec2', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (98, 'gAR9lC4=
', 3, NULL, 40, '0', '', NULL, NULL, NULL, 0, '[]', 'f17d503e1c19e9d9', 'lmhoe507', false, NULL, NULL, false, NULL, NULL, NULL, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (59, 'gAR9lC4=
', 3, '008c0406b85787af40e42f45', 1, '1.09', '', '2026-12-31 16:16:44.792716', NULL, NULL, 5, '[]', 'sbi4uyo6', 'lmhoe507', true, 1798733804, 1798733804, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (60, 'gAR9lC4=
', 3, 'e81c0624a9bf95e99762791a', 2, '1.08', '', '2026-12-31 16:16:44.870562', NULL, NULL, 5, '[]', 'c6cd28250f7f142c', 'lmhoe507', true, 1798733804, 1798733804, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (61, 'gAR9lC4=
', 3, '01383d1503576d2dddb2a0ff', 3, '1.09', '', '2026-12-31 16:16:44.946646', NULL, NULL, 5, '[]', '62105741b47f2c06', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (63, 'gAR9lC4=
', 3, 'ad469bc0d776ece00b64c18d', 5, '1.07', '', '2026-12-31 16:16:45.134370', NULL, NULL, 5, '[]', 'fdac1a5edb0cbfcd', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (65, 'gAR9lC4=
', 3, 'dde7d54d086640564157ed45', 7, '1.13', '', '2026-12-31 16:16:45.304922', NULL, NULL, 5, '[]', '9c66796e039e4641', 'lmhoe507', true, 1798733805, 1798733805, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (67, 'gAR9lC4=
', 3, 'ca2d103400ac1b02f3a353f0', 9, '1.07', '', '2026-12-31 16:16:46.357597', NULL, NULL, 5, '[]', 'c9bc59b53c30c731', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (68, 'gAR9lC4=
', 3, '0c2d83aa7f1d9ba0793c5118', 10, '1.13', '', '2026-12-31 16:16:46.444595', NULL, NULL, 5, '[]', 'e49d8a51a70b6091', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (71, 'gAR9lC4=
', 3, '58aef98360d49b2333cc57de', 13, '0', '', '2026-12-31 16:16:46.709278', NULL, NULL, 1, '[]', '7213a12befcf8d5d', 'lmhoe507', true, 1798733806, 1798733806, false, 'Consent', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (69, 'gAR9lC4=
', 3, '5e241c4d3fbbb98f7e1cd4b9', 11, '1.07', '', '2026-12-31 16:16:46.535376', NULL, NULL, 5, '[]', '1f88263cb74f8a0e', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (70, 'gAR9lC4=
', 3, 'd4cf9d8f718e4d6167164265', 12, '1.12', '', '2026-12-31 16:16:46.626325', NULL, NULL, 5, '[]', 'c55bd8bfd8f8eb9b', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (72, 'gAR9lC4=
', 3, '57210ab18991a8dc384ff9c2', 14, '0', '', '2026-12-31 16:16:46.727774', NULL, NULL, 5, '[]', '492b696308417548', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (75, 'gAR9lC4=
', 3, '1e8fab208bc40163755da89c', 17, '0', '', '2026-12-31 16:16:46.810050', NULL, NULL, 5, '[]', '8cc7600ea9a8f05d', 'lmhoe507', true, 1798733806, 1798733806, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (73, 'gAR9lC4=
', 3, '47fe702457a58be161ac53ed', 15, '0', '', '2026-12-31 16:16:46.756810', NULL, NULL, 2, '[]', '9f1284e4bacd26c9', 'lmhoe507', true, 1798733806, 1798733806, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (74, 'gAR9lC4=
', 3, '6695673008abcd44511534a6', 16, '0', '', '2026-12-31 16:16:46.782525', NULL, NULL, 2, '[]', '1165043b2145ce67', 'lmhoe507', true, 1798733806, 1798733806, false, 'Instructions', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (77, 'gAR9lC4=
', 3, 'fd0e01fad95ff9b8590635ba', 19, '0', '', '2026-12-31 16:16:46.887694', NULL, NULL, 3, '[]', '787e213145c5a456', 'lmhoe507', true, 1798733806, 1798733806, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (76, 'gAR9lC4=
', 3, 'f34c770b9220070126b447bb', 18, '0', '', '2026-12-31 16:16:46.852478', NULL, NULL, 3, '[]', 'cfe65a9f7d2c9af7', 'lmhoe507', true, 1798733806, 1798733806, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (78, 'gAR9lC4=
', 3, 'd4fac06ed1783ca743f95353', 20, '0', '', '2026-12-31 16:16:46.934543', NULL, NULL, 4, '[]', 'e878fe90680d0860', 'lmhoe507', true, 1798733806, 1798733806, false, 'Survey', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (80, 'gAR9lC4=
', 3, 'b79a0d54354cf2c387ab3740', 22, '0', '', '2026-12-31 16:16:47.089395', NULL, NULL, 3, '[]', 'c93441d131323e02', 'lmhoe507', true, 1798733807, 1798733807, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (79, 'gAR9lC4=
', 3, 'c879d607e1691c311c1797be', 21, '1.08', '', '2026-12-31 16:16:47.006172', NULL, NULL, 5, '[]', '8afd479c0a062abe', 'lmhoe507', true, 1798733807, 1798733807, false, 'Debrief', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (81, 'gAR9lC4=
', 3, 'preview', 23, '0', '', '2026-12-31 16:16:47.135609', NULL, NULL, 3, '[]', '2655e6d05550ff19', 'lmhoe507', true, 1798733807, 1798733807, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_participant VALUES (82, 'gAR9lC4=
', 3, 'preview', 24, '0', '', '2026-12-31 16:16:47.169605', NULL, NULL, 3, '[]', '12d22c117581fe19', 'lmhoe507', true, 1798733807, 1798733807, false, 'Task', 'assistant_study', 1, NULL, 5, false, false, NULL, NULL, false, false, NULL, NULL);
INSERT INTO public.otree_session VALUES (1, 'gAR9lC4=
', 'gASVPQEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwIcHJhY3RpY2WUjAxkaXNwbGF5X25hbWWUjBFQcmFjdGljZSAodW5wYWlkKZSMDGFwcF9zZXF1ZW5jZZRdlIwPYXNzaXN0YW50X3N0dWR5lGF1Lg==
', '', '38714lvr', NULL, NULL, false, true, NULL, '', false, NULL, 'posagibi', false, 'assistant_study', '1', 2, 1798733803);
INSERT INTO public.otree_session VALUES (2, 'gAR9lC4=
', 'gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
', '', 'xiw0sac1', NULL, NULL, false, true, NULL, '', false, NULL, 'guhahezu', false, 'assistant_study', '1', 56, 1798733803);
INSERT INTO public.otree_session VALUES (3, 'gAR9lC4=
', 'gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
', '', 'lmhoe507', NULL, NULL, false, true, NULL, '', false, NULL, 'detadifo', false, 'assistant_study', '1', 40, 1798733805);
SELECT pg_catalog.setval('public.assistant_study_fielding_id_seq', 3, true);
SELECT pg_catalog.setval('public.assistant_study_group_id_seq', 3, true);
SELECT pg_catalog.setval('public.assistant_study_guess_id_seq', 261, true);
SELECT pg_catalog.setval('public.assistant_study_player_id_seq', 98, true);
SELECT pg_catalog.setval('public.assistant_study_subsession_id_seq', 3, true);
SELECT pg_catalog.setval('public.otree_chatmessage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgbatwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedgroupwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_completedsubsessionwaitpage_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_pagetimebatch_id_seq', 107, true);
SELECT pg_catalog.setval('public.otree_participant_id_seq', 98, true);
SELECT pg_catalog.setval('public.otree_participantvarsfromrest_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_roomtosession_id_seq', 1, false);
SELECT pg_catalog.setval('public.otree_session_id_seq', 3, true);
SELECT pg_catalog.setval('public.otree_taskqueuemessage_id_seq', 1, false);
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
