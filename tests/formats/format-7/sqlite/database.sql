PRAGMA user_version = 6015;
BEGIN TRANSACTION;
CREATE TABLE assistant_study_batch (
	name VARCHAR(64) NOT NULL, 
	purpose VARCHAR(64) NOT NULL, 
	study VARCHAR(64) NOT NULL, 
	state VARCHAR(64) NOT NULL, 
	made_at FLOAT NOT NULL, 
	reference VARCHAR(64) NOT NULL, 
	request VARCHAR(64) NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "assistant_study_batch" VALUES('approve-001','approve','6aac7805c3a69d6dc6c3b543','paid',1.79889303366962695126e+09,'bulk-approve','633da6977d71573d28f6875cee631dc7');
INSERT INTO "assistant_study_batch" VALUES('bonus-001','bonus','6aac7805c3a69d6dc6c3b543','paid',1.79889303375941276555e+09,'6a7fb1dfcbd755f0c059746b','3f088c44d675037a1dfda04da5db6023');
INSERT INTO "assistant_study_batch" VALUES('approve-002','approve','6ad1c38179f0bf8bec722866','paid',1.79889303577166724209e+09,'bulk-approve','6ad461832c20660032d2612870cc134d');
INSERT INTO "assistant_study_batch" VALUES('bonus-002','bonus','6ad1c38179f0bf8bec722866','unpaid',1.79889303581562900544e+09,'6a5272bdcacd11d4fe4039c1','e9b7c4736bfea1a9b2b637b55db97c63');
INSERT INTO "assistant_study_batch" VALUES('bonus-003','bonus','6ad1c38179f0bf8bec722866','sent',1.79889483677820777893e+09,'6a79e137d08399282a41d059','57a609a70d375614cf93762cd17dc433');
INSERT INTO "assistant_study_batch" VALUES('approve-003','approve','6ad1c38179f0bf8bec722866','sent',1.79889483738299536699e+09,'bulk-approve','98234369b3740d15d76954e5f7d8bed8');
INSERT INTO "assistant_study_batch" VALUES('bonus-004','bonus','6ad1c38179f0bf8bec722866','uncertain',1.79889483742482590676e+09,'6ad4ac0c3af47eb7d00cdff8','f52153b933e11f9d759d6e09e93deeb3');
INSERT INTO "assistant_study_batch" VALUES('bonus-by-hand','bonus','6ad1c38179f0bf8bec722866','paid',1.79889483813804578783e+09,'','43fe61063f3cfd6bc5f90bb88feeccd9');
INSERT INTO "assistant_study_batch" VALUES('bonus-005','bonus','6ad1c38179f0bf8bec722866','issued',1.7988948381622340679e+09,'','90b89c21875a9981019465cb2cc42bf4');
INSERT INTO "assistant_study_batch" VALUES('approve-004','approve','6ad1c38179f0bf8bec722866','issued',1.7988948381847038269e+09,'','640b464cc5688f2deba17c2026d487e7');
INSERT INTO "assistant_study_batch" VALUES('bonus-006','bonus','6ad1c38179f0bf8bec722866','reserved',1.79889483881537437437e+09,'','interrupted');
CREATE TABLE assistant_study_fielding (
	id INTEGER NOT NULL, 
	session_id INTEGER, 
	code VARCHAR(10000), 
	kind VARCHAR(10000), 
	stage VARCHAR(10000), 
	is_pilot BOOLEAN, 
	places INTEGER, 
	finished INTEGER, 
	entry_open BOOLEAN, 
	block VARCHAR(10000), 
	payments_known BOOLEAN, 
	script TEXT, 
	population TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (session_id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE, 
	CHECK (is_pilot IN (0, 1)), 
	CHECK (entry_open IN (0, 1)), 
	CHECK (payments_known IN (0, 1))
);
INSERT INTO "assistant_study_fielding" VALUES(1,1,'si4u2sri','practice','guess',0,2,0,1,'',1,'{"prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_fielding" VALUES(2,2,'myxyjp18','paid','guess',1,6,6,0,'1- 1+ 0- 2+ 0+',1,'{"prolific":{"places":6,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_fielding" VALUES(3,3,'wu9whb0i','paid','guess',0,40,16,1,'2+ 0+ 1+ 1-',1,'{"prolific":{"places":40,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":null,"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-1ab4decc767f","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"guess","pass_mark":null,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"0-":{"assistant":true,"uses":[]},"0+":{"assistant":true,"uses":["gender"]},"1-":{"assistant":true,"uses":["age"]},"1+":{"assistant":true,"uses":["age","gender"]},"2-":{"assistant":true,"uses":["age","education"]},"2+":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"contrast","treated":["0+","1+","2+"],"control":["0-","1-","2-"],"treated_name":"aware","control_name":"blind"}],"survey":[]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"USD","max_per_guess":"0.1","zero_at":100},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"plain"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}}}','id,gender,age,education,score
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
CREATE TABLE assistant_study_format (
	version INTEGER
);
INSERT INTO "assistant_study_format" VALUES(7);
CREATE TABLE assistant_study_group (
	id INTEGER NOT NULL, 
	id_in_subsession INTEGER, 
	round_number INTEGER, 
	subsession_id INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(subsession_id) REFERENCES assistant_study_subsession (id) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_group" VALUES(1,1,1,1,1);
INSERT INTO "assistant_study_group" VALUES(2,1,1,2,2);
INSERT INTO "assistant_study_group" VALUES(3,1,1,3,3);
CREATE TABLE assistant_study_guess (
	id INTEGER NOT NULL, 
	player_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	profile_id INTEGER NOT NULL, 
	assistant INTEGER, 
	guess INTEGER, 
	response_ms INTEGER, 
	first_guess INTEGER, 
	first_response_ms INTEGER, 
	answered_at FLOAT, 
	first_answered_at FLOAT, 
	PRIMARY KEY (id), 
	UNIQUE (player_id, position), 
	FOREIGN KEY(player_id) REFERENCES assistant_study_player (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_guess" VALUES(1,3,1,216,57,37,4000,NULL,NULL,1.79889483283329296115e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(2,3,2,339,57,28,4000,NULL,NULL,1.79889483283579254147e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(3,3,3,241,57,52,4000,NULL,NULL,1.79889483283772349357e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(4,3,4,42,43,35,4000,NULL,NULL,1.79889483283949089048e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(5,3,5,532,57,83,4000,NULL,NULL,1.79889483284109616282e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(6,3,6,37,43,77,4000,NULL,NULL,1.79889483284295058256e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(7,3,7,322,57,80,4000,NULL,NULL,1.79889483284445881846e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(8,4,1,36,50,68,4000,NULL,NULL,1.79889483287805294993e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(9,4,2,279,50,46,4000,NULL,NULL,1.79889483287959814068e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(10,4,3,570,50,32,4000,NULL,NULL,1.79889483288107204436e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(11,4,4,446,50,82,4000,NULL,NULL,1.79889483288256645204e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(12,4,5,125,50,23,4000,NULL,NULL,1.79889483288395023346e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(13,4,6,339,50,69,4000,NULL,NULL,1.79889483288529491425e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(14,4,7,149,50,75,4000,NULL,NULL,1.79889483288661718371e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(15,4,8,216,50,20,4000,NULL,NULL,1.7988948328879287243e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(16,4,9,42,50,77,4000,NULL,NULL,1.79889483288926410676e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(17,4,10,37,50,54,4000,NULL,NULL,1.79889483289063119883e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(18,4,11,532,50,49,4000,NULL,NULL,1.79889483289194345469e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(19,4,12,92,50,33,4000,NULL,NULL,1.7988948328932874203e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(20,5,1,279,71,74,4000,NULL,NULL,1.79889483292963147167e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(21,5,2,42,55,23,4000,NULL,NULL,1.79889483293098664286e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(22,5,3,360,43,87,4000,NULL,NULL,1.79889483293237018588e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(23,5,4,216,43,48,4000,NULL,NULL,1.79889483293394947054e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(24,5,5,366,29,76,4000,NULL,NULL,1.7988948329353129864e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(25,5,6,488,71,83,4000,NULL,NULL,1.79889483293663406376e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(26,5,7,504,55,90,4000,NULL,NULL,1.79889483293799376482e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(27,5,8,322,71,49,4000,NULL,NULL,1.79889483293931627273e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(28,5,9,446,71,64,4000,NULL,NULL,1.79889483294062829015e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(29,5,10,449,43,49,4000,NULL,NULL,1.79889483294194459919e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(30,5,11,570,29,48,4000,NULL,NULL,1.79889483294327545163e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(31,5,12,92,43,78,4000,NULL,NULL,1.79889483294470787048e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(32,6,1,279,62,35,4000,NULL,NULL,1.79889483297041535381e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(33,6,2,92,62,62,4000,NULL,NULL,1.7988948329717791081e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(34,6,3,366,41,84,4000,NULL,NULL,1.79889483297323083876e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(35,6,4,570,45,74,4000,NULL,NULL,1.79889483297539448736e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(36,6,5,339,51,84,4000,NULL,NULL,1.79889483297669649118e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(37,6,6,488,51,44,4000,NULL,NULL,1.79889483297801613809e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(38,6,7,446,51,58,4000,NULL,NULL,1.79889483297930598262e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(39,6,8,504,45,56,4000,NULL,NULL,1.79889483298057746888e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(40,6,9,216,51,83,4000,NULL,NULL,1.7988948329819111824e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(41,6,10,322,62,84,4000,NULL,NULL,1.79889483298335123057e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(42,6,11,42,41,70,4000,NULL,NULL,1.79889483298471450798e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(43,6,12,532,62,24,4000,NULL,NULL,1.79889483298614382745e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(44,7,1,366,47,31,4000,NULL,NULL,1.79889483301072740555e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(45,7,2,73,54,76,4000,NULL,NULL,1.79889483301249432562e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(46,7,3,216,47,85,4000,NULL,NULL,1.79889483301411843303e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(47,7,4,92,54,33,4000,NULL,NULL,1.79889483301589369777e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(48,7,5,37,47,40,4000,NULL,NULL,1.79889483301847100255e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(49,7,6,488,47,86,4000,NULL,NULL,1.79889483302134919168e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(50,7,7,449,47,70,4000,NULL,NULL,1.79889483302324414259e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(51,7,8,322,54,67,4000,NULL,NULL,1.7988948330250566005e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(52,7,9,570,54,82,4000,NULL,NULL,1.79889483302711296079e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(53,7,10,241,47,23,4000,NULL,NULL,1.79889483302878904337e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(54,7,11,360,54,80,4000,NULL,NULL,1.79889483303035950662e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(55,7,12,101,54,25,4000,NULL,NULL,1.7988948330319740772e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(56,8,1,125,31,21,4000,NULL,NULL,1.79889483306129837033e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(57,8,2,279,75,45,4000,NULL,NULL,1.79889483306314396865e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(58,8,3,388,48,89,4000,NULL,NULL,1.79889483306477689743e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(59,8,4,488,66,90,4000,NULL,NULL,1.79889483306622171405e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(60,8,5,42,52,49,4000,NULL,NULL,1.79889483306754016872e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(61,8,6,570,31,71,4000,NULL,NULL,1.79889483306910252574e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(62,8,7,149,66,85,4000,NULL,NULL,1.79889483307043170925e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(63,8,8,504,60,64,4000,NULL,NULL,1.79889483307173895839e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(64,8,9,446,66,65,4000,NULL,NULL,1.7988948330730555057e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(65,8,10,576,39,78,4000,NULL,NULL,1.79889483307436084751e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(66,8,11,449,39,54,4000,NULL,NULL,1.79889483307569646836e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(67,8,12,360,48,90,4000,NULL,NULL,1.79889483307851433756e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(68,9,1,279,71,74,4000,NULL,NULL,1.79889483310406327249e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(69,9,2,37,55,27,4000,NULL,NULL,1.79889483310747385017e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(70,9,3,92,43,81,4000,NULL,NULL,1.79889483310924839978e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(71,9,4,101,71,66,4000,NULL,NULL,1.79889483311121749879e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(72,9,5,42,55,90,4000,NULL,NULL,1.79889483311264801023e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(73,9,6,216,43,45,4000,NULL,NULL,1.79889483311429309846e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(74,9,7,125,29,84,4000,NULL,NULL,1.79889483311621785162e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(75,9,8,322,71,72,4000,NULL,NULL,1.79889483311775970463e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(76,9,9,488,71,82,4000,NULL,NULL,1.79889483311917066569e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(77,9,10,321,29,65,4000,NULL,NULL,1.79889483312063693997e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(78,9,11,339,43,73,4000,NULL,NULL,1.79889483312207698823e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(79,9,12,532,43,64,4000,NULL,NULL,1.79889483312353253363e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(80,59,1,570,31,49,4000,NULL,NULL,1.79889483524410319324e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(81,59,2,504,60,42,4000,NULL,NULL,1.79889483524557065958e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(82,59,3,488,66,90,4000,NULL,NULL,1.79889483524689197538e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(83,59,4,216,39,43,4000,NULL,NULL,1.79889483524820971492e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(84,59,5,241,66,31,4000,NULL,NULL,1.79889483524950528144e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(85,59,6,446,66,90,4000,NULL,NULL,1.79889483525081801413e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(86,59,7,449,39,52,4000,NULL,NULL,1.79889483525210881233e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(87,59,8,322,75,24,4000,NULL,NULL,1.79889483525353670117e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(88,59,9,360,48,29,4000,NULL,NULL,1.79889483525480508804e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(89,59,10,366,26,30,4000,NULL,NULL,1.79889483525615358357e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(90,59,11,73,60,22,4000,NULL,NULL,1.79889483525749254225e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(91,59,12,92,48,77,4000,NULL,NULL,1798894835.25886,NULL);
INSERT INTO "assistant_study_guess" VALUES(92,60,1,504,54,28,4000,NULL,NULL,1.79889483528370761871e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(93,60,2,388,54,41,4000,NULL,NULL,1.79889483528508472448e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(94,60,3,576,47,40,4000,NULL,NULL,1.79889483528645801541e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(95,60,4,366,47,52,4000,NULL,NULL,1.79889483528780579567e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(96,60,5,321,47,87,4000,NULL,NULL,1.79889483528916668897e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(97,60,6,339,47,41,4000,NULL,NULL,1.79889483529049158099e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(98,60,7,449,47,54,4000,NULL,NULL,1.79889483529182505608e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(99,60,8,36,54,57,4000,NULL,NULL,1.79889483529411506649e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(100,60,9,279,54,78,4000,NULL,NULL,1.79889483529545736312e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(101,60,10,101,54,61,4000,NULL,NULL,1.79889483529676508905e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(102,60,11,149,47,83,4000,NULL,NULL,1.79889483529896140098e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(103,60,12,73,54,80,4000,NULL,NULL,1.79889483530025815968e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(104,61,1,149,51,52,4000,NULL,NULL,1.79889483687609934804e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(105,61,2,360,62,85,4000,NULL,NULL,1.79889483687734246259e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(106,61,3,73,45,46,4000,NULL,NULL,1798894836.87844,NULL);
INSERT INTO "assistant_study_guess" VALUES(107,61,4,279,62,75,4000,NULL,NULL,1.79889483687955617908e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(108,61,5,488,51,22,4000,NULL,NULL,1.79889483688058257103e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(109,61,6,366,41,48,4000,NULL,NULL,1.79889483688164258001e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(110,61,7,216,51,22,4000,NULL,NULL,1.79889483688271665574e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(111,61,8,532,62,70,4000,NULL,NULL,1.79889483688372826581e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(112,61,9,92,62,38,4000,NULL,NULL,1.79889483688475894929e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(113,61,10,321,41,24,4000,NULL,NULL,1.79889483688577914242e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(114,61,11,37,41,40,4000,NULL,NULL,1798894836.88681,NULL);
INSERT INTO "assistant_study_guess" VALUES(115,61,12,101,62,77,4000,NULL,NULL,1.7988948368877809048e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(116,62,1,92,50,48,4000,NULL,NULL,1.7988948369097344875e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(117,62,2,279,50,87,4000,NULL,NULL,1.79889483691090965272e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(118,62,3,570,50,23,4000,NULL,NULL,1.7988948369119672775e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(119,62,4,37,50,70,4000,NULL,NULL,1.79889483691302728648e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(120,62,5,366,50,61,4000,NULL,NULL,1.79889483691419577596e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(121,62,6,42,50,74,4000,NULL,NULL,1.79889483691520214083e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(122,62,7,101,50,27,4000,NULL,NULL,1.79889483691680932041e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(123,62,8,36,50,58,4000,NULL,NULL,1.79889483691807389263e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(124,62,9,149,50,36,4000,NULL,NULL,1.79889483691952919964e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(125,62,10,449,50,47,4000,NULL,NULL,1.79889483692063546185e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(126,62,11,388,50,26,4000,NULL,NULL,1.79889483692170834539e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(127,62,12,339,50,59,4000,NULL,NULL,1.79889483692286658283e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(128,63,1,339,57,21,4000,NULL,NULL,1.79889483756528162959e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(129,63,2,446,57,24,4000,NULL,NULL,1.79889483756681108472e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(130,63,3,125,43,47,4000,NULL,NULL,1.79889483756810569757e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(131,63,4,73,43,78,4000,NULL,NULL,1.79889483756927323339e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(132,63,5,576,57,41,4000,NULL,NULL,1.79889483757062268259e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(133,63,6,388,57,85,4000,NULL,NULL,1.79889483757178282735e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(134,63,7,570,43,24,4000,NULL,NULL,1.79889483757300281526e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(135,63,8,149,57,68,4000,NULL,NULL,1.79889483757427787779e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(136,63,9,37,43,45,4000,NULL,NULL,1798894837.57598,NULL);
INSERT INTO "assistant_study_guess" VALUES(137,63,10,279,57,64,4000,NULL,NULL,1.79889483757771921155e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(138,63,11,532,57,32,4000,NULL,NULL,1.79889483757935595515e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(139,63,12,488,57,46,4000,NULL,NULL,1.79889483758177924155e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(140,64,1,449,43,84,4000,NULL,NULL,1.79889483760995244976e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(141,64,2,216,43,83,4000,NULL,NULL,1.79889483761124253273e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(142,64,3,321,29,22,4000,NULL,NULL,1.79889483761239838601e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(143,64,4,241,71,61,4000,NULL,NULL,1.79889483761362075804e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(144,64,5,125,29,71,4000,NULL,NULL,1.79889483761466312415e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(145,64,6,360,43,56,4000,NULL,NULL,1.79889483761693954469e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(146,64,7,322,71,22,4000,NULL,NULL,1.79889483761888504024e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(147,64,8,92,43,40,4000,NULL,NULL,1.79889483762008309361e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(148,64,9,42,55,45,4000,NULL,NULL,1.79889483762126350398e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(149,64,10,36,71,61,4000,NULL,NULL,1.79889483762257146835e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(150,64,11,101,71,37,4000,NULL,NULL,1.79889483762381982806e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(151,64,12,37,55,63,4000,NULL,NULL,1.79889483762503314019e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(152,65,1,36,62,88,4000,NULL,NULL,1.79889483765328121178e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(153,65,2,241,51,50,4000,NULL,NULL,1.79889483765477871889e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(154,65,3,504,45,28,4000,NULL,NULL,1.79889483765606832503e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(155,65,4,149,51,25,4000,NULL,NULL,1.79889483765728950496e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(156,65,5,92,62,30,4000,NULL,NULL,1.79889483765845441818e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(157,65,6,366,41,37,4000,NULL,NULL,1.79889483766085505481e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(158,65,7,321,41,41,4000,NULL,NULL,1.79889483766227102276e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(159,65,8,388,62,41,4000,NULL,NULL,1.79889483766374015812e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(160,65,9,532,62,88,4000,NULL,NULL,1.79889483766482329366e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(161,65,10,73,45,47,4000,NULL,NULL,1.79889483766606140136e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(162,65,11,339,51,54,4000,NULL,NULL,1.79889483766724419589e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(163,65,12,446,51,62,4000,NULL,NULL,1.79889483766850352287e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(164,66,1,570,43,82,4000,NULL,NULL,1.79889483769542884829e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(165,66,2,37,43,37,4000,NULL,NULL,1.79889483769686818123e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(166,66,3,279,57,90,4000,NULL,NULL,1.7988948376980295181e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(167,66,4,576,57,33,4000,NULL,NULL,1.79889483769940018657e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(168,66,5,149,57,61,4000,NULL,NULL,1.79889483770047330863e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(169,66,6,360,57,25,4000,NULL,NULL,1.79889483770168495183e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(170,66,7,101,57,72,4000,NULL,NULL,1.79889483770301508895e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(171,66,8,73,43,29,4000,NULL,NULL,1.79889483770416426663e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(172,66,9,488,57,68,4000,NULL,NULL,1.79889483770529794688e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(173,66,10,532,57,38,4000,NULL,NULL,1.79889483770678567883e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(174,66,11,366,43,36,4000,NULL,NULL,1.79889483770803236964e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(175,66,12,216,57,63,4000,NULL,NULL,1.79889483770921635623e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(176,67,1,532,50,30,4000,NULL,NULL,1.79889483773741054532e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(177,67,2,504,50,54,4000,NULL,NULL,1.79889483773959660533e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(178,67,3,366,50,66,4000,NULL,NULL,1.79889483774127316474e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(179,67,4,488,50,57,4000,NULL,NULL,1.7988948377426018715e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(180,67,5,360,50,88,4000,NULL,NULL,1.79889483774397110934e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(181,67,6,216,50,34,4000,NULL,NULL,1.79889483774508309368e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(182,67,7,570,50,78,4000,NULL,NULL,1.79889483774617862706e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(183,67,8,446,50,55,4000,NULL,NULL,1.79889483774749636647e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(184,67,9,322,50,33,4000,NULL,NULL,1.79889483774872970586e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(185,67,10,576,50,25,4000,NULL,NULL,1.79889483774980926513e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(186,67,11,42,50,57,4000,NULL,NULL,1.79889483775086617472e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(187,67,12,279,50,21,4000,NULL,NULL,1.79889483775183176995e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(188,68,1,216,43,40,4000,NULL,NULL,1.79889483852680945397e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(189,68,2,42,55,34,4000,NULL,NULL,1.79889483853439879415e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(190,68,3,449,43,77,4000,NULL,NULL,1.79889483853583097457e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(191,68,4,321,29,41,4000,NULL,NULL,1.79889483854171633716e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(192,68,5,92,43,50,4000,NULL,NULL,1.7988948385454201698e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(193,68,6,37,55,40,4000,NULL,NULL,1.79889483855043768884e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(194,68,7,279,71,33,4000,NULL,NULL,1.79889483855502510067e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(195,68,8,125,29,75,4000,NULL,NULL,1.79889483855884909626e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(196,68,9,36,71,68,4000,NULL,NULL,1.79889483856587958335e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(197,68,10,322,71,89,4000,NULL,NULL,1.79889483856802415845e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(198,68,11,339,43,57,4000,NULL,NULL,1.79889483857536435123e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(199,68,12,101,71,90,4000,NULL,NULL,1.79889483858175754549e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(200,69,1,37,52,57,4000,NULL,NULL,1.79889483864220952984e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(201,69,2,125,31,60,4000,NULL,NULL,1.79889483864405417441e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(202,69,3,36,75,77,4000,NULL,NULL,1.79889483864620637891e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(203,69,4,149,66,70,4000,NULL,NULL,1.79889483864747476578e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(204,69,5,446,66,60,4000,NULL,NULL,1.79889483865010595328e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(205,69,6,73,60,71,4000,NULL,NULL,1.79889483865354728696e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(206,69,7,339,39,28,4000,NULL,NULL,1.79889483865760660169e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(207,69,8,532,48,28,4000,NULL,NULL,1.79889483865936350825e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(208,69,9,570,31,60,4000,NULL,NULL,1.79889483866606855397e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(209,69,10,576,39,78,4000,NULL,NULL,1.79889483866883420938e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(210,69,11,388,48,34,4000,NULL,NULL,1.79889483867145681377e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(211,69,12,241,66,52,4000,NULL,NULL,1.79889483867290425299e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(212,70,1,216,47,59,4000,NULL,NULL,1.79889483887006354327e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(213,70,2,532,54,45,4000,NULL,NULL,1.79889483887518858906e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(214,70,3,360,54,51,4000,NULL,NULL,1.7988948388825011254e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(215,70,4,37,47,66,4000,NULL,NULL,1.79889483888659214979e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(216,70,5,241,47,30,4000,NULL,NULL,1.79889483889102029805e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(217,70,6,576,47,55,4000,NULL,NULL,1.79889483889424753185e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(218,70,7,570,54,31,4000,NULL,NULL,1.798894838899046421e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(219,70,8,446,47,77,4000,NULL,NULL,1.79889483890309786803e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(220,70,9,36,54,31,4000,NULL,NULL,1.79889483890995574002e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(221,70,10,42,47,63,4000,NULL,NULL,1.79889483891251611706e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(222,70,11,125,54,49,4000,NULL,NULL,1.79889483891922831535e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(223,70,12,322,54,69,4000,NULL,NULL,1.79889483892342567439e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(224,71,1,216,43,32,4000,NULL,NULL,1.79889483898478102683e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(225,71,2,449,43,89,4000,NULL,NULL,1.79889483898731160167e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(226,71,3,488,71,31,4000,NULL,NULL,1.79889483899173569674e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(227,71,4,149,71,51,4000,NULL,NULL,1.79889483899754452703e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(228,71,5,339,43,48,4000,NULL,NULL,1.7988948389991133213e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(229,71,6,366,29,22,4000,NULL,NULL,1.79889483900059461598e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(230,71,7,279,71,51,4000,NULL,NULL,1.79889483900654053682e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(231,71,8,101,71,71,4000,NULL,NULL,1.79889483900816369056e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(232,71,9,92,43,29,4000,NULL,NULL,1.79889483901069521906e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(233,71,10,504,55,54,4000,NULL,NULL,1.7988948390142064094e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(234,71,11,570,29,90,4000,NULL,NULL,1.79889483901939129829e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(235,71,12,73,55,29,4000,NULL,NULL,1798894839.02771,NULL);
INSERT INTO "assistant_study_guess" VALUES(236,72,1,92,48,39,4000,NULL,NULL,1.79889483909750699992e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(237,72,2,279,75,32,4000,NULL,NULL,1.79889483910163569448e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(238,72,3,125,31,84,4000,NULL,NULL,1.79889483910283350942e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(239,72,4,504,60,61,4000,NULL,NULL,1.79889483910403728478e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(240,72,5,149,66,29,4000,NULL,NULL,1.79889483910763216018e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(241,72,6,388,48,85,4000,NULL,NULL,1.79889483911038708689e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(242,72,7,570,31,42,4000,NULL,NULL,1.79889483911253356932e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(243,72,8,339,39,42,4000,NULL,NULL,1.79889483911822867399e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(244,72,9,488,66,39,4000,NULL,NULL,1.7988948391194555759e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(245,72,10,446,66,38,4000,NULL,NULL,1.79889483912067341805e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(246,72,11,449,39,60,4000,NULL,NULL,1.79889483912190103532e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(247,72,12,42,52,59,4000,NULL,NULL,1.79889483912473058702e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(248,73,1,279,57,60,4000,NULL,NULL,1.79889483918360257143e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(249,73,2,321,43,90,4000,NULL,NULL,1.79889483918704056741e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(250,73,3,216,57,46,4000,NULL,NULL,1.7988948391886460781e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(251,73,4,149,57,42,4000,NULL,NULL,1.7988948391898143291e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(252,73,5,42,43,58,4000,NULL,NULL,1.79889483919226574894e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(253,73,6,36,57,75,4000,NULL,NULL,1.79889483919551897055e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(254,73,7,37,43,88,4000,NULL,NULL,1.79889483919728612902e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(255,73,8,532,57,40,4000,NULL,NULL,1.79889483919988322256e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(256,73,9,125,43,26,4000,NULL,NULL,1.79889483920422196382e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(257,73,10,446,57,51,4000,NULL,NULL,1.79889483920793437961e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(258,73,11,92,57,52,4000,NULL,NULL,1.79889483921090698246e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(259,73,12,360,57,28,4000,NULL,NULL,1.79889483921274113652e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(260,80,1,149,51,21,4000,NULL,NULL,1.79889483952930021287e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(261,80,2,449,51,70,4000,NULL,NULL,1.79889483953092217446e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(262,80,3,570,45,63,4000,NULL,NULL,1.79889483953227043155e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(263,80,4,92,62,41,4000,NULL,NULL,1.79889483953370332711e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(264,80,5,339,51,53,4000,NULL,NULL,1.79889483953497624404e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(265,81,1,321,47,82,4000,NULL,NULL,1.79889483955711436272e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(266,81,2,576,47,23,4000,NULL,NULL,1.79889483955869460105e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(267,81,3,36,54,73,4000,NULL,NULL,1.79889483955997228625e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(268,81,4,504,54,22,4000,NULL,NULL,1.79889483956126952166e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(269,81,5,279,54,27,4000,NULL,NULL,1.7988948395625591278e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(270,81,6,149,47,65,4000,NULL,NULL,1.79889483956381130216e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(271,81,7,42,47,37,4000,NULL,NULL,1.79889483956498503688e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(272,81,8,360,54,36,4000,NULL,NULL,1.79889483956639480589e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(273,81,9,449,47,37,4000,NULL,NULL,1.79889483956756019594e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(274,81,10,388,54,53,4000,NULL,NULL,1.79889483956891798972e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(275,81,11,125,54,55,4000,NULL,NULL,1.79889483957047724722e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(276,81,12,446,47,70,4000,NULL,NULL,1.79889483957177782058e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(277,84,1,149,66,29,4000,NULL,NULL,1.79889483968641400338e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(278,84,2,36,75,85,4000,NULL,NULL,1.7988948396877579689e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(279,84,3,42,52,67,4000,NULL,NULL,1.79889483968898916243e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(280,84,4,37,52,40,4000,NULL,NULL,1.79889483969033503528e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(281,85,1,388,50,85,4000,NULL,NULL,1.79889483970678567886e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(282,85,2,125,50,46,4000,NULL,NULL,1.79889483970897388455e+09,NULL);
CREATE TABLE assistant_study_lab_code (
	code VARCHAR(64) NOT NULL, 
	session_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
CREATE TABLE assistant_study_login (
	token VARCHAR(64) NOT NULL, 
	ends_at BIGINT NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "assistant_study_login" VALUES('78c03aee10d10432792b06112f9045417f6ff7a5c3d2fa18c9ae9ac51efa6622',1800104431);
CREATE TABLE assistant_study_payment (
	player_id INTEGER NOT NULL, 
	purpose VARCHAR(64) NOT NULL, 
	batch VARCHAR(64) NOT NULL, 
	amount VARCHAR(64) NOT NULL, 
	PRIMARY KEY (player_id, purpose), 
	FOREIGN KEY(player_id) REFERENCES assistant_study_player (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_payment" VALUES(4,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(5,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(6,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(7,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(8,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(9,'approve','approve-001','1.50');
INSERT INTO "assistant_study_payment" VALUES(4,'bonus','bonus-001','1.17');
INSERT INTO "assistant_study_payment" VALUES(5,'bonus','bonus-001','1.11');
INSERT INTO "assistant_study_payment" VALUES(6,'bonus','bonus-001','1.07');
INSERT INTO "assistant_study_payment" VALUES(7,'bonus','bonus-001','1.01');
INSERT INTO "assistant_study_payment" VALUES(8,'bonus','bonus-001','1.11');
INSERT INTO "assistant_study_payment" VALUES(9,'bonus','bonus-001','1.12');
INSERT INTO "assistant_study_payment" VALUES(59,'approve','approve-002','1.50');
INSERT INTO "assistant_study_payment" VALUES(60,'approve','approve-002','1.50');
INSERT INTO "assistant_study_payment" VALUES(59,'bonus','bonus-003','1.07');
INSERT INTO "assistant_study_payment" VALUES(60,'bonus','bonus-003','1.14');
INSERT INTO "assistant_study_payment" VALUES(61,'approve','approve-003','1.50');
INSERT INTO "assistant_study_payment" VALUES(62,'approve','approve-003','1.50');
INSERT INTO "assistant_study_payment" VALUES(61,'bonus','bonus-004','1.12');
INSERT INTO "assistant_study_payment" VALUES(62,'bonus','bonus-004','1.13');
INSERT INTO "assistant_study_payment" VALUES(63,'bonus','bonus-by-hand','1.15');
INSERT INTO "assistant_study_payment" VALUES(64,'bonus','bonus-005','1.07');
INSERT INTO "assistant_study_payment" VALUES(65,'bonus','bonus-005','1.14');
INSERT INTO "assistant_study_payment" VALUES(66,'bonus','bonus-005','1.09');
INSERT INTO "assistant_study_payment" VALUES(67,'bonus','bonus-005','1.09');
INSERT INTO "assistant_study_payment" VALUES(63,'approve','approve-004','1.50');
INSERT INTO "assistant_study_payment" VALUES(64,'approve','approve-004','1.50');
INSERT INTO "assistant_study_payment" VALUES(65,'approve','approve-004','1.50');
INSERT INTO "assistant_study_payment" VALUES(66,'approve','approve-004','1.50');
INSERT INTO "assistant_study_payment" VALUES(67,'approve','approve-004','1.50');
INSERT INTO "assistant_study_payment" VALUES(68,'bonus','bonus-006','1.15');
INSERT INTO "assistant_study_payment" VALUES(69,'bonus','bonus-006','1.15');
CREATE TABLE assistant_study_player (
	id INTEGER NOT NULL, 
	id_in_group INTEGER, 
	_payoff TEXT, 
	round_number INTEGER, 
	_role VARCHAR NOT NULL, 
	kind VARCHAR(10000), 
	status VARCHAR(10000), 
	withdrawn BOOLEAN, 
	pseudonym VARCHAR(10000), 
	prolific_id VARCHAR(10000), 
	prolific_study VARCHAR(10000), 
	prolific_submission VARCHAR(10000), 
	id_as_sent VARCHAR(10000), 
	browser_key VARCHAR(10000), 
	verified VARCHAR(10000), 
	prolific_status VARCHAR(10000), 
	survey_sender VARCHAR(10000), 
	consent VARCHAR(10000), 
	check_task VARCHAR(10000), 
	check_bonus VARCHAR(10000), 
	check_tries INTEGER, 
	condition VARCHAR(10000), 
	profile_ids VARCHAR(10000), 
	guesses_made INTEGER, 
	earned VARCHAR(10000), 
	answers TEXT, 
	arrived_at FLOAT, 
	consented_at FLOAT, 
	assigned_at FLOAT, 
	ended_at FLOAT, 
	seen_at FLOAT, 
	code_version VARCHAR(10000), 
	subsession_id INTEGER, 
	group_id INTEGER, 
	participant_id INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	CHECK (withdrawn IN (0, 1)), 
	FOREIGN KEY(subsession_id) REFERENCES assistant_study_subsession (id) ON DELETE CASCADE, 
	FOREIGN KEY(group_id) REFERENCES assistant_study_group (id), 
	FOREIGN KEY(participant_id) REFERENCES otree_participant (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_player" VALUES(1,1,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,1);
INSERT INTO "assistant_study_player" VALUES(2,2,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,2,1);
INSERT INTO "assistant_study_player" VALUES(3,1,'0',1,'','paid','guessing',0,'p-9dbb45faf7d2','6a53e23fd27ad190722d1e05','6aac7805c3a69d6dc6c3b543','6a855632296344428f76fefc','6a53e23fd27ad190722d1e05',NULL,'yes','ACTIVE',NULL,'yes','estimate','close',1,'1-','216 339 241 42 532 37 322 101 36 366 92 570',7,'0.664889175',NULL,1.79889483275132393835e+09,1798894832.78931,1798894832.82347,NULL,1.79889483284445881846e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,3,2);
INSERT INTO "assistant_study_player" VALUES(4,2,'0',1,'','paid','finished',0,'p-69006646fd2c','6a8c4121d65839cdb4aedcc0','6aac7805c3a69d6dc6c3b543','6a2fa27131d1813dbd66975a','6a8c4121d65839cdb4aedcc0',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'0-','36 279 570 446 125 339 149 216 42 37 532 92',12,'1.166191193','{"purpose": "Schätzen", "confidence": "1", "reliance": "1", "averaged": "everyone", "believed_women": 69, "believed_men": 1, "gender": "male", "age": 61, "education": "degree"}',1.79889483285582137107e+09,1.7988948328616480827e+09,1.79889483287311410905e+09,1.79889483290033054358e+09,1.79889483290033054358e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,4,2);
INSERT INTO "assistant_study_player" VALUES(5,3,'0',1,'','paid','finished',0,'p-6de19db856e0','6ac0fbcd5ce1758953ac4fce','6aac7805c3a69d6dc6c3b543','6ae203c977a5f5172f34cf04','6ac0fbcd5ce1758953ac4fce',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'2-','279 42 360 216 366 488 504 322 446 449 570 92',12,'1.114574709','{"purpose": "Schätzen", "confidence": "1", "reliance": "4", "averaged": "unsure", "believed_women": 71, "believed_men": 12, "gender": "female", "age": 58, "education": "no_degree"}',1.79889483291217923159e+09,1.79889483292153406143e+09,1.79889483292621541019e+09,1.79889483295064020159e+09,1.79889483295064020159e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,5,2);
INSERT INTO "assistant_study_player" VALUES(6,4,'0',1,'','paid','finished',0,'p-4fe413f5a9b9','6abb77d68d4d6ef3c3c8f6f5','6aac7805c3a69d6dc6c3b543','6a924adb43ce88403b191614','6abb77d68d4d6ef3c3c8f6f5',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'1+','279 92 366 570 339 488 446 504 216 322 42 532',12,'1.072583172','{"purpose": "Schätzen", "confidence": "2", "reliance": "4", "averaged": "age_gender", "believed_women": 22, "believed_men": 46, "gender": "other", "age": 74, "education": "no_degree"}',1.79889483295964288712e+09,1.79889483296326518056e+09,1.79889483296706748005e+09,1.7988948329910218716e+09,1.7988948329910218716e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,6,2);
INSERT INTO "assistant_study_player" VALUES(7,5,'0',1,'','paid','finished',0,'p-18cb7d87d3b8','6a1c3d3fd3fc8b3b8ed9e3a0','6aac7805c3a69d6dc6c3b543','6a74dd4e75a1d82a4bcfafbd','6a1c3d3fd3fc8b3b8ed9e3a0',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'0+','366 73 216 92 37 488 449 322 570 241 360 101',12,'1.012675629','{"purpose": "Schätzen", "confidence": "5", "reliance": "5", "averaged": "age_education", "believed_women": 50, "believed_men": 21, "gender": "female", "age": 50, "education": "degree"}',1.79889483299937772754e+09,1.79889483300294852254e+09,1.79889483300688862799e+09,1.79889483303846216201e+09,1.79889483303846216201e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,7,2);
INSERT INTO "assistant_study_player" VALUES(8,6,'0',1,'','paid','finished',0,'p-e65673cbacf0','6ae86b42c9f607ea27c10c57','6aac7805c3a69d6dc6c3b543','6a988e654496235cf07a0e11','6ae86b42c9f607ea27c10c57',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'2+','125 279 388 488 42 570 149 504 446 576 449 360',12,'1.114426583','{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "4", "averaged": "unsure", "believed_women": 65, "believed_men": 16, "gender": "other", "age": 67, "education": "degree"}',1.79889483304905200005e+09,1.79889483305321359633e+09,1.79889483305742120741e+09,1.79889483308363938335e+09,1.79889483308363938335e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,8,2);
INSERT INTO "assistant_study_player" VALUES(9,7,'0',1,'','paid','finished',0,'p-ab766ecc0e30','6a78e799316b67b2e0c82c97','6aac7805c3a69d6dc6c3b543','6a9f02a617df422ce1a387b1','6a78e799316b67b2e0c82c97',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'2-','279 37 92 101 42 216 125 322 488 321 339 532',12,'1.122566120','{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "age_education", "believed_women": 78, "believed_men": 42, "gender": "male", "age": 56, "education": "degree"}',1.79889483309341645239e+09,1.79889483309716606139e+09,1.79889483310070586201e+09,1.79889483313044571876e+09,1.79889483313044571876e+09,'0.7.0+f0388393209d (from source, with no release.json)',2,2,9,2);
INSERT INTO "assistant_study_player" VALUES(10,8,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,10,2);
INSERT INTO "assistant_study_player" VALUES(11,9,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,11,2);
INSERT INTO "assistant_study_player" VALUES(12,10,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,12,2);
INSERT INTO "assistant_study_player" VALUES(13,11,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,13,2);
INSERT INTO "assistant_study_player" VALUES(14,12,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,14,2);
INSERT INTO "assistant_study_player" VALUES(15,13,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,15,2);
INSERT INTO "assistant_study_player" VALUES(16,14,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,16,2);
INSERT INTO "assistant_study_player" VALUES(17,15,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,17,2);
INSERT INTO "assistant_study_player" VALUES(18,16,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,18,2);
INSERT INTO "assistant_study_player" VALUES(19,17,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,19,2);
INSERT INTO "assistant_study_player" VALUES(20,18,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,20,2);
INSERT INTO "assistant_study_player" VALUES(21,19,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,21,2);
INSERT INTO "assistant_study_player" VALUES(22,20,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,22,2);
INSERT INTO "assistant_study_player" VALUES(23,21,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,23,2);
INSERT INTO "assistant_study_player" VALUES(24,22,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,24,2);
INSERT INTO "assistant_study_player" VALUES(25,23,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,25,2);
INSERT INTO "assistant_study_player" VALUES(26,24,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,26,2);
INSERT INTO "assistant_study_player" VALUES(27,25,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,27,2);
INSERT INTO "assistant_study_player" VALUES(28,26,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,28,2);
INSERT INTO "assistant_study_player" VALUES(29,27,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,29,2);
INSERT INTO "assistant_study_player" VALUES(30,28,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,30,2);
INSERT INTO "assistant_study_player" VALUES(31,29,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,31,2);
INSERT INTO "assistant_study_player" VALUES(32,30,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,32,2);
INSERT INTO "assistant_study_player" VALUES(33,31,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,33,2);
INSERT INTO "assistant_study_player" VALUES(34,32,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,34,2);
INSERT INTO "assistant_study_player" VALUES(35,33,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,35,2);
INSERT INTO "assistant_study_player" VALUES(36,34,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,36,2);
INSERT INTO "assistant_study_player" VALUES(37,35,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,37,2);
INSERT INTO "assistant_study_player" VALUES(38,36,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,38,2);
INSERT INTO "assistant_study_player" VALUES(39,37,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,39,2);
INSERT INTO "assistant_study_player" VALUES(40,38,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,40,2);
INSERT INTO "assistant_study_player" VALUES(41,39,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,41,2);
INSERT INTO "assistant_study_player" VALUES(42,40,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,42,2);
INSERT INTO "assistant_study_player" VALUES(43,41,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,43,2);
INSERT INTO "assistant_study_player" VALUES(44,42,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,44,2);
INSERT INTO "assistant_study_player" VALUES(45,43,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,45,2);
INSERT INTO "assistant_study_player" VALUES(46,44,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,46,2);
INSERT INTO "assistant_study_player" VALUES(47,45,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,47,2);
INSERT INTO "assistant_study_player" VALUES(48,46,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,48,2);
INSERT INTO "assistant_study_player" VALUES(49,47,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,49,2);
INSERT INTO "assistant_study_player" VALUES(50,48,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,50,2);
INSERT INTO "assistant_study_player" VALUES(51,49,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,51,2);
INSERT INTO "assistant_study_player" VALUES(52,50,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,52,2);
INSERT INTO "assistant_study_player" VALUES(53,51,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,53,2);
INSERT INTO "assistant_study_player" VALUES(54,52,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,54,2);
INSERT INTO "assistant_study_player" VALUES(55,53,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,55,2);
INSERT INTO "assistant_study_player" VALUES(56,54,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,56,2);
INSERT INTO "assistant_study_player" VALUES(57,55,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,57,2);
INSERT INTO "assistant_study_player" VALUES(58,56,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,58,2);
INSERT INTO "assistant_study_player" VALUES(59,1,'0',1,'','paid','finished',0,'p-e2528712230b','6abda39127d0d06eade661ff','6ad1c38179f0bf8bec722866','6a9d9110ffc423b7d43e3a40','6abda39127d0d06eade661ff',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'2+','570 504 488 216 241 446 449 322 360 366 73 92',12,'1.074997898','{"purpose": "Bias, \"maybe\"", "confidence": "3", "reliance": "2", "averaged": "age", "believed_women": 14, "believed_men": 79, "gender": "female", "age": 40, "education": "no_degree"}',1.79889483522825312615e+09,1.79889483523406481743e+09,1.79889483523981356626e+09,1.79889483526425337798e+09,1.79889483526425337798e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,59,3);
INSERT INTO "assistant_study_player" VALUES(60,2,'0',1,'','paid','finished',0,'p-2dedb84e2ff4','6a1725433b7753b57b8d19b7','6ad1c38179f0bf8bec722866','6a3b704ebcf06164550fd227','6a1725433b7753b57b8d19b7',NULL,'yes','APPROVED',NULL,'yes','estimate','close',1,'0+','504 388 576 366 321 339 449 36 279 101 149 73',12,'1.137470263','{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "age_gender", "believed_women": 43, "believed_men": 53, "gender": "female", "age": 34, "education": "degree"}',1.79889483527260589596e+09,1.79889483527678442002e+09,1.79889483528032326697e+09,1.79889483530550122261e+09,1.79889483530550122261e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,60,3);
INSERT INTO "assistant_study_player" VALUES(61,3,'0',1,'','paid','finished',0,'p-5a76feb2a8bb','6aa62787b114fb722acd912d','6ad1c38179f0bf8bec722866','6a4f66e07fd5daf6d67ce97a','6aa62787b114fb722acd912d',NULL,'yes','AWAITING REVIEW',NULL,'yes','estimate','close',1,'1+','149 360 73 279 488 366 216 532 92 321 37 101',12,'1.118872097','{"purpose": "O''Brien''s idea", "confidence": "5", "reliance": "4", "averaged": "age_education", "believed_women": 28, "believed_men": 80, "gender": "other", "age": 51, "education": "no_degree"}',1.79889483686565732956e+09,1.79889483686952352525e+09,1.79889483687301611905e+09,1.79889483689210891723e+09,1.79889483689210891723e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,61,3);
INSERT INTO "assistant_study_player" VALUES(62,4,'0',1,'','paid','finished',0,'p-df8c18e35721','6aefb71a1feb16cf78b072eb','6ad1c38179f0bf8bec722866','6adf757ad0e6f3fc1315fb95','6aefb71a1feb16cf78b072eb',NULL,'yes','AWAITING REVIEW',NULL,'yes','estimate','close',1,'0-','92 279 570 37 366 42 101 36 149 449 388 339',12,'1.128891549','{"purpose": "Bias, \"maybe\"", "confidence": "1", "reliance": "3", "averaged": "age", "believed_women": 20, "believed_men": 53, "gender": "other", "age": 34, "education": "degree"}',1.7988948369004883766e+09,1.79889483690358662612e+09,1.79889483690669322018e+09,1.79889483692764329909e+09,1.79889483692764329909e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,62,3);
INSERT INTO "assistant_study_player" VALUES(63,5,'0',1,'','paid','finished',0,'p-59376bd7dcad','6ad06d3d6cb5f9498b3f7eeb','6ad1c38179f0bf8bec722866','6aadd992a5b7053aecbf30a7','6ad06d3d6cb5f9498b3f7eeb',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'1-','339 446 125 73 576 388 570 149 37 279 532 488',12,'1.147443766','{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "5", "averaged": "gender", "believed_women": 63, "believed_men": 13, "gender": "other", "age": 42, "education": "no_degree"}',1.79889483754956030839e+09,1.79889483755489206309e+09,1.79889483756052303317e+09,1798894837.58695,1798894837.58695,'0.7.0+f0388393209d (from source, with no release.json)',3,3,63,3);
INSERT INTO "assistant_study_player" VALUES(64,6,'0',1,'','paid','finished',0,'p-df5de64f8a7e','6a52a9b1bec30cc8a07e8abf','6ad1c38179f0bf8bec722866','6a8db6217ae4ec6c41d12536','6a52a9b1bec30cc8a07e8abf',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'2-','449 216 321 241 125 360 322 92 42 36 101 37',12,'1.065052186','{"purpose": "Schätzen", "confidence": "2", "reliance": "3", "averaged": "age_education_gender", "believed_women": 12, "believed_men": 48, "gender": "other", "age": 40, "education": "no_degree"}',1.79889483759735560415e+09,1.798894837601583004e+09,1.7988948376058809757e+09,1.79889483763223934171e+09,1.79889483763223934171e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,64,3);
INSERT INTO "assistant_study_player" VALUES(65,7,'0',1,'','paid','finished',0,'p-57146e0864d9','6a3999a8dd3bbfd8e89401f4','6ad1c38179f0bf8bec722866','6ac8c74b63627c92e0a1bd48','6a3999a8dd3bbfd8e89401f4',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'1+','36 241 504 149 92 366 321 388 532 73 339 446',12,'1.139496071','{"purpose": "O''Brien''s idea", "confidence": "5", "reliance": "3", "averaged": "age", "believed_women": 43, "believed_men": 43, "gender": "female", "age": 36, "education": "degree"}',1.79889483764272475243e+09,1.79889483764650273322e+09,1.7988948376500022412e+09,1.79889483767440629003e+09,1.79889483767440629003e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,65,3);
INSERT INTO "assistant_study_player" VALUES(66,8,'0',1,'','paid','finished',0,'p-a24b9711382d','6a23c93404db7db22e575b82','6ad1c38179f0bf8bec722866','6aa5771fb7a8fdb879f9e6a9','6a23c93404db7db22e575b82',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'1-','570 37 279 576 149 360 101 73 488 532 366 216',12,'1.089986233','{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "unsure", "believed_women": 48, "believed_men": 9, "gender": "other", "age": 53, "education": "degree"}',1.7988948376836879253e+09,1.79889483768738460542e+09,1.79889483769155168529e+09,1.79889483771425104136e+09,1.79889483771425104136e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,66,3);
INSERT INTO "assistant_study_player" VALUES(67,9,'0',1,'','paid','finished',0,'p-6eec3acef88f','6a1b791f65df478dc9c2af85','6ad1c38179f0bf8bec722866','6ae5d5d09dd94ae2aa0aee66','6a1b791f65df478dc9c2af85',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'0-','532 504 366 488 360 216 570 446 322 576 42 279',12,'1.086100109','{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "1", "averaged": "age_gender", "believed_women": 14, "believed_men": 5, "gender": "female", "age": 33, "education": "no_degree"}',1.79889483772412919998e+09,1.7988948377281723022e+09,1.79889483773205494879e+09,1.79889483776006269457e+09,1.79889483776006269457e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,67,3);
INSERT INTO "assistant_study_player" VALUES(68,10,'0',1,'','paid','finished',0,'p-3f6691288dd7','6a6d0fea7b6a25a79a105c73','6ad1c38179f0bf8bec722866','6af4741c8c3f656e3625ed58','6a6d0fea7b6a25a79a105c73',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'2-','216 42 449 321 92 37 279 125 36 322 339 101',12,'1.153448645','{"purpose": "Schätzen", "confidence": "4", "reliance": "3", "averaged": "everyone", "believed_women": 26, "believed_men": 40, "gender": "female", "age": 19, "education": "degree"}',1.79889483850274252895e+09,1.79889483851493453981e+09,1.79889483851962947848e+09,1.79889483859460711477e+09,1.79889483859460711477e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,68,3);
INSERT INTO "assistant_study_player" VALUES(69,11,'0',1,'','paid','finished',0,'p-29a8aa8429a5','6add1be2823176e9a5bbe8de','6ad1c38179f0bf8bec722866','6ab2cb0bb89e319e0a18263e','6add1be2823176e9a5bbe8de',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'2+','37 125 36 149 446 73 339 532 570 576 388 241',12,'1.145674295','{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "unsure", "believed_women": 60, "believed_men": 45, "gender": "male", "age": 29, "education": "degree"}',1.79889483861264252656e+09,1.79889483862089729314e+09,1.79889483862839460372e+09,1.79889483868607616421e+09,1.79889483868607616421e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,69,3);
INSERT INTO "assistant_study_player" VALUES(70,12,'0',1,'','paid','finished',0,'p-d8cf3b6b0c1c','6a982070fbb7c6bf0077cbc0','6ad1c38179f0bf8bec722866','6a2ac8b392ca03c5889f2c20','6a982070fbb7c6bf0077cbc0',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'0+','216 532 360 37 241 576 570 446 36 42 125 322',12,'1.128127726','{"purpose": "Schätzen", "confidence": "1", "reliance": "3", "averaged": "gender", "believed_women": 40, "believed_men": 74, "gender": "male", "age": 33, "education": "no_degree"}',1.79889483883628964423e+09,1.79889483884705710407e+09,1.79889483886276483528e+09,1.79889483893878197665e+09,1.79889483893878197665e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,70,3);
INSERT INTO "assistant_study_player" VALUES(71,13,'0',1,'','paid','finished',0,'p-fcd49ff81036','6a6fa094e8654ab18e508306','6ad1c38179f0bf8bec722866','6aadb27680102be866263c49','6a6fa094e8654ab18e508306',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'2-','216 449 488 149 339 366 279 101 92 504 570 73',12,'1.066657561','{"purpose": "O''Brien''s idea", "confidence": "1", "reliance": "1", "averaged": "age_education_gender", "believed_women": 1, "believed_men": 37, "gender": "male", "age": 49, "education": "no_degree"}',1.79889483896022868156e+09,1.7988948389685833454e+09,1.79889483897506451603e+09,1.7988948390536031723e+09,1.7988948390536031723e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,71,3);
INSERT INTO "assistant_study_player" VALUES(72,14,'0',1,'','paid','finished',0,'p-3f46f69404a3','6a06c4d6691205161a0f16de','6ad1c38179f0bf8bec722866','6abc218f5975cff8ee3752c0','6a06c4d6691205161a0f16de',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'2+','92 279 125 504 149 388 570 339 488 446 449 42',12,'1.120906846','{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "5", "averaged": "age", "believed_women": 16, "believed_men": 26, "gender": "female", "age": 52, "education": "degree"}',1.79889483907843899732e+09,1.79889483908661508559e+09,1.79889483909110856054e+09,1.7988948391427710057e+09,1.7988948391427710057e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,72,3);
INSERT INTO "assistant_study_player" VALUES(73,15,'0',1,'','paid','finished',0,'p-eb930a9445ea','6ae7f0364978064656eb3c53','6ad1c38179f0bf8bec722866','6a76094636cd4265e6f7705f','6ae7f0364978064656eb3c53',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'1-','279 321 216 149 42 36 37 532 125 446 92 360',12,'1.149376194','{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "4", "averaged": "age_education", "believed_women": 32, "believed_men": 69, "gender": "male", "age": 72, "education": "no_degree"}',1.79889483916159892079e+09,1.79889483916961669921e+09,1.79889483917520380017e+09,1798894839.22118,1798894839.22118,'0.7.0+f0388393209d (from source, with no release.json)',3,3,73,3);
INSERT INTO "assistant_study_player" VALUES(74,16,'0',1,'','paid','arrived',0,'p-510906d05c0e','6aa7440305748c9a3fed63d7','6ad1c38179f0bf8bec722866','6a664841bc816662ad2b3de3','6aa7440305748c9a3fed63d7',NULL,'yes',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889483923405075075e+09,NULL,NULL,NULL,1.79889483923405075075e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,74,3);
INSERT INTO "assistant_study_player" VALUES(75,17,'0',1,'','paid','declined',0,'p-f3c5faf8e4f4','6a9e2ae1051d6b85ebd6d536','6ad1c38179f0bf8bec722866','6a8b52b3016b8c31811f0fe3','6a9e2ae1051d6b85ebd6d536',NULL,'yes',NULL,NULL,'no',NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889483924715662e+09,NULL,NULL,1.79889483932905292515e+09,1.79889483932905292515e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,75,3);
INSERT INTO "assistant_study_player" VALUES(76,18,'0',1,'','paid','consented',0,'p-e69cc8af0acf','6a4149c5fb32c3d81e9be837','6ad1c38179f0bf8bec722866','6aebbb1fe2f2b9487574376d','6a4149c5fb32c3d81e9be837',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889483935921502119e+09,1.79889483937301659583e+09,NULL,NULL,1.79889483937301659583e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,76,3);
INSERT INTO "assistant_study_player" VALUES(77,19,'0',1,'','paid','consented',0,'p-18bb2bf9181a','6a549a3f1dcbb7241760bcce','6ad1c38179f0bf8bec722866','6ae0fddc6f6d39b3a4ca2ed4','6a549a3f1dcbb7241760bcce',NULL,'yes',NULL,NULL,'yes','estimate','speed',1,NULL,NULL,0,'0',NULL,1.79889483939932441711e+09,1.79889483941794157029e+09,NULL,NULL,1.79889483941794157029e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,77,3);
INSERT INTO "assistant_study_player" VALUES(78,20,'0',1,'','paid','failed_check',0,'p-2fc23e484bf7','6a12b0c235c9517ff42d3e65','6ad1c38179f0bf8bec722866','6adba8ce7315d216104ac1fe','6a12b0c235c9517ff42d3e65',NULL,'yes',NULL,NULL,'yes','estimate','speed',2,NULL,NULL,0,'0',NULL,1.79889483945134544371e+09,1.79889483945848011967e+09,NULL,1.79889483947034931185e+09,1.79889483947034931185e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,78,3);
INSERT INTO "assistant_study_player" VALUES(79,21,'0',1,'','paid','guessing',0,'p-845e5ce1c8a2','6a0831358fc85a366acf0d3d','6ad1c38179f0bf8bec722866','6a2a8ac9f5f30daabd90bc37','6a0831358fc85a366acf0d3d',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'0-','322 446 216 339 37 532 570 73 279 576 488 125',0,'0',NULL,1.79889483948467636103e+09,1.79889483949219179149e+09,1.7988948394986314773e+09,NULL,1.7988948394986314773e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,79,3);
INSERT INTO "assistant_study_player" VALUES(80,22,'0',1,'','paid','guessing',0,'p-dee18a62879f','6af7e1fa8708385c3840f4b5','6ad1c38179f0bf8bec722866','6a9cb607db646cd378d1373c','6af7e1fa8708385c3840f4b5',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'1+','149 449 570 92 339 216 504 73 36 366 101 241',5,'0.464743861',NULL,1.79889483951626420014e+09,1.79889483952093434332e+09,1798894839.52564,NULL,1.79889483953497624404e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,80,3);
INSERT INTO "assistant_study_player" VALUES(81,23,'0',1,'','paid','guessed',0,'p-ef782d6aae5a','6aa8c8895021049d78546351','6ad1c38179f0bf8bec722866','6a7a07aa1c8ddbfcbfc5f43b','6aa8c8895021049d78546351',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'0+','321 576 36 504 279 149 42 360 449 388 125 446',12,'1.130946972',NULL,1798894839.54419,1.79889483954848361014e+09,1.79889483955292892461e+09,NULL,1.79889483957177782058e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,81,3);
INSERT INTO "assistant_study_player" VALUES(82,24,'0',1,'','paid','finished',1,'p-fe588dba20fc','6a760f35d0fffd161bc8b42b','6ad1c38179f0bf8bec722866','6ac4541485ce7df6e3fc0e90','6a760f35d0fffd161bc8b42b',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,'2-',NULL,0,'1.09',NULL,1798894839.58477,1.79889483958923268322e+09,1.79889483959320521351e+09,1.79889483961995553977e+09,1.79889483961995553977e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,82,3);
INSERT INTO "assistant_study_player" VALUES(83,25,'0',1,'','paid','guessing',1,'p-1c5211aec61e','6aecc75bb6ab2d813aaabc9e','6ad1c38179f0bf8bec722866','6ad9daacf45dd9280eebd6dc','6aecc75bb6ab2d813aaabc9e',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,'0-',NULL,0,'0.30',NULL,1.7988948396398048401e+09,1.79889483964702033991e+09,1.7988948396573157311e+09,NULL,1.79889483966361832614e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,83,3);
INSERT INTO "assistant_study_player" VALUES(84,26,'0',1,'','preview','guessing',0,'p-06b21aee9d08',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'yes','estimate','close',1,'2+','149 36 42 37 366 241 92 532 216 360 570 101',4,'0.386889591',NULL,1.79889483967379736895e+09,1.798894839677971363e+09,1.79889483968260049818e+09,NULL,1.79889483969033503528e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,84,3);
INSERT INTO "assistant_study_player" VALUES(85,27,'0',1,'','preview','guessing',0,'p-3410c7b34b96',NULL,NULL,'0zq7k2m9xw1',NULL,NULL,NULL,NULL,NULL,'yes','estimate','close',1,'(open preview)','388 125 37 36 149 360 446 241 42 576 532 570',2,'0.187778323',NULL,1.79889483969592046735e+09,1.79889483970016169547e+09,1798894839.70354,NULL,1.79889483970897388455e+09,'0.7.0+f0388393209d (from source, with no release.json)',3,3,85,3);
INSERT INTO "assistant_study_player" VALUES(86,28,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,86,3);
INSERT INTO "assistant_study_player" VALUES(87,29,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,87,3);
INSERT INTO "assistant_study_player" VALUES(88,30,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,88,3);
INSERT INTO "assistant_study_player" VALUES(89,31,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,89,3);
INSERT INTO "assistant_study_player" VALUES(90,32,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,90,3);
INSERT INTO "assistant_study_player" VALUES(91,33,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,91,3);
INSERT INTO "assistant_study_player" VALUES(92,34,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,92,3);
INSERT INTO "assistant_study_player" VALUES(93,35,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,93,3);
INSERT INTO "assistant_study_player" VALUES(94,36,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,94,3);
INSERT INTO "assistant_study_player" VALUES(95,37,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,95,3);
INSERT INTO "assistant_study_player" VALUES(96,38,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,96,3);
INSERT INTO "assistant_study_player" VALUES(97,39,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,97,3);
INSERT INTO "assistant_study_player" VALUES(98,40,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,98,3);
CREATE TABLE assistant_study_subsession (
	id INTEGER NOT NULL, 
	round_number INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_subsession" VALUES(1,1,1);
INSERT INTO "assistant_study_subsession" VALUES(2,1,2);
INSERT INTO "assistant_study_subsession" VALUES(3,1,3);
CREATE TABLE otree_chatmessage (
	id INTEGER NOT NULL, 
	channel VARCHAR(255), 
	participant_id INTEGER, 
	nickname VARCHAR(255), 
	body TEXT, 
	timestamp FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(participant_id) REFERENCES otree_participant (id) ON DELETE CASCADE
);
CREATE TABLE otree_completedgbatwaitpage (
	id INTEGER NOT NULL, 
	page_index INTEGER, 
	id_in_subsession INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
CREATE TABLE otree_completedgroupwaitpage (
	id INTEGER NOT NULL, 
	page_index INTEGER, 
	group_id INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
CREATE TABLE otree_completedsubsessionwaitpage (
	id INTEGER NOT NULL, 
	page_index INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
CREATE TABLE otree_pagetimebatch (
	id INTEGER NOT NULL, 
	text TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "otree_pagetimebatch" VALUES(1,'myxyjp18,1,dq0qwpeg,0,,InitializeParticipant,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(2,'myxyjp18,1,dq0qwpeg,1,assistant_study,Consent,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(3,'myxyjp18,1,dq0qwpeg,2,assistant_study,Instructions,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(4,'myxyjp18,2,25f65772bb06e062,0,,InitializeParticipant,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(5,'myxyjp18,2,25f65772bb06e062,1,assistant_study,Consent,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(6,'myxyjp18,2,25f65772bb06e062,2,assistant_study,Instructions,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(7,'myxyjp18,2,25f65772bb06e062,4,assistant_study,Survey,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(8,'myxyjp18,3,27cb3a40f3d0da80,0,,InitializeParticipant,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(9,'myxyjp18,3,27cb3a40f3d0da80,1,assistant_study,Consent,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(10,'myxyjp18,3,27cb3a40f3d0da80,2,assistant_study,Instructions,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(11,'myxyjp18,3,27cb3a40f3d0da80,4,assistant_study,Survey,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(12,'myxyjp18,4,17cdc1c87822f381,0,,InitializeParticipant,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(13,'myxyjp18,4,17cdc1c87822f381,1,assistant_study,Consent,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(14,'myxyjp18,4,17cdc1c87822f381,2,assistant_study,Instructions,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(15,'myxyjp18,4,17cdc1c87822f381,4,assistant_study,Survey,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(16,'myxyjp18,5,4700b66159cf5205,0,,InitializeParticipant,1798894832,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(17,'myxyjp18,5,4700b66159cf5205,1,assistant_study,Consent,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(18,'myxyjp18,5,4700b66159cf5205,2,assistant_study,Instructions,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(19,'myxyjp18,5,4700b66159cf5205,4,assistant_study,Survey,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(20,'myxyjp18,6,2c5fa6fefbcb7ca4,0,,InitializeParticipant,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(21,'myxyjp18,6,2c5fa6fefbcb7ca4,1,assistant_study,Consent,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(22,'myxyjp18,6,2c5fa6fefbcb7ca4,2,assistant_study,Instructions,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(23,'myxyjp18,6,2c5fa6fefbcb7ca4,4,assistant_study,Survey,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(24,'myxyjp18,7,2f1cee4ca1ba7893,0,,InitializeParticipant,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(25,'myxyjp18,7,2f1cee4ca1ba7893,1,assistant_study,Consent,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(26,'myxyjp18,7,2f1cee4ca1ba7893,2,assistant_study,Instructions,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(27,'myxyjp18,7,2f1cee4ca1ba7893,4,assistant_study,Survey,1798894833,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(28,'wu9whb0i,1,d579kpkb,0,,InitializeParticipant,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(29,'wu9whb0i,1,d579kpkb,1,assistant_study,Consent,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(30,'wu9whb0i,1,d579kpkb,2,assistant_study,Instructions,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(31,'wu9whb0i,1,d579kpkb,4,assistant_study,Survey,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(32,'wu9whb0i,2,54a7c0c2a5139ee1,0,,InitializeParticipant,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(33,'wu9whb0i,2,54a7c0c2a5139ee1,1,assistant_study,Consent,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(34,'wu9whb0i,2,54a7c0c2a5139ee1,2,assistant_study,Instructions,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(35,'wu9whb0i,2,54a7c0c2a5139ee1,4,assistant_study,Survey,1798894835,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(36,'wu9whb0i,3,d5e9d94a811b3cd0,0,,InitializeParticipant,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(37,'wu9whb0i,3,d5e9d94a811b3cd0,1,assistant_study,Consent,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(38,'wu9whb0i,3,d5e9d94a811b3cd0,2,assistant_study,Instructions,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(39,'wu9whb0i,3,d5e9d94a811b3cd0,4,assistant_study,Survey,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(40,'wu9whb0i,4,727fc47237eb2de1,0,,InitializeParticipant,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(41,'wu9whb0i,4,727fc47237eb2de1,1,assistant_study,Consent,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(42,'wu9whb0i,4,727fc47237eb2de1,2,assistant_study,Instructions,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(43,'wu9whb0i,4,727fc47237eb2de1,4,assistant_study,Survey,1798894836,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(44,'wu9whb0i,5,b3599c819507f96b,0,,InitializeParticipant,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(45,'wu9whb0i,5,b3599c819507f96b,1,assistant_study,Consent,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(46,'wu9whb0i,5,b3599c819507f96b,2,assistant_study,Instructions,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(47,'wu9whb0i,5,b3599c819507f96b,4,assistant_study,Survey,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(48,'wu9whb0i,6,30b4e4b8efbe407e,0,,InitializeParticipant,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(49,'wu9whb0i,6,30b4e4b8efbe407e,1,assistant_study,Consent,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(50,'wu9whb0i,6,30b4e4b8efbe407e,2,assistant_study,Instructions,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(51,'wu9whb0i,6,30b4e4b8efbe407e,4,assistant_study,Survey,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(52,'wu9whb0i,7,807c698e0b611dfd,0,,InitializeParticipant,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(53,'wu9whb0i,7,807c698e0b611dfd,1,assistant_study,Consent,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(54,'wu9whb0i,7,807c698e0b611dfd,2,assistant_study,Instructions,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(55,'wu9whb0i,7,807c698e0b611dfd,4,assistant_study,Survey,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(56,'wu9whb0i,8,0fa91e8211bb63ca,0,,InitializeParticipant,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(57,'wu9whb0i,8,0fa91e8211bb63ca,1,assistant_study,Consent,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(58,'wu9whb0i,8,0fa91e8211bb63ca,2,assistant_study,Instructions,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(59,'wu9whb0i,8,0fa91e8211bb63ca,4,assistant_study,Survey,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(60,'wu9whb0i,9,06418ac3c142a7f4,0,,InitializeParticipant,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(61,'wu9whb0i,9,06418ac3c142a7f4,1,assistant_study,Consent,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(62,'wu9whb0i,9,06418ac3c142a7f4,2,assistant_study,Instructions,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(63,'wu9whb0i,9,06418ac3c142a7f4,4,assistant_study,Survey,1798894837,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(64,'wu9whb0i,10,4f997fa39a79ff56,0,,InitializeParticipant,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(65,'wu9whb0i,10,4f997fa39a79ff56,1,assistant_study,Consent,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(66,'wu9whb0i,10,4f997fa39a79ff56,2,assistant_study,Instructions,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(67,'wu9whb0i,10,4f997fa39a79ff56,4,assistant_study,Survey,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(68,'wu9whb0i,11,e84162215ecb403f,0,,InitializeParticipant,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(69,'wu9whb0i,11,e84162215ecb403f,1,assistant_study,Consent,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(70,'wu9whb0i,11,e84162215ecb403f,2,assistant_study,Instructions,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(71,'wu9whb0i,11,e84162215ecb403f,4,assistant_study,Survey,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(72,'wu9whb0i,12,b514d3a443a70c34,0,,InitializeParticipant,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(73,'wu9whb0i,12,b514d3a443a70c34,1,assistant_study,Consent,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(74,'wu9whb0i,12,b514d3a443a70c34,2,assistant_study,Instructions,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(75,'wu9whb0i,12,b514d3a443a70c34,4,assistant_study,Survey,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(76,'wu9whb0i,13,05189fd0cf052c5a,0,,InitializeParticipant,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(77,'wu9whb0i,13,05189fd0cf052c5a,1,assistant_study,Consent,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(78,'wu9whb0i,13,05189fd0cf052c5a,2,assistant_study,Instructions,1798894838,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(79,'wu9whb0i,13,05189fd0cf052c5a,4,assistant_study,Survey,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(80,'wu9whb0i,14,e95f769e41b03742,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(81,'wu9whb0i,14,e95f769e41b03742,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(82,'wu9whb0i,14,e95f769e41b03742,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(83,'wu9whb0i,14,e95f769e41b03742,4,assistant_study,Survey,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(84,'wu9whb0i,15,151ef2c92cf26942,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(85,'wu9whb0i,15,151ef2c92cf26942,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(86,'wu9whb0i,15,151ef2c92cf26942,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(87,'wu9whb0i,15,151ef2c92cf26942,4,assistant_study,Survey,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(88,'wu9whb0i,16,7a05ca635ea71779,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(89,'wu9whb0i,17,1c104045bfb3b736,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(90,'wu9whb0i,17,1c104045bfb3b736,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(91,'wu9whb0i,18,147f4320857c2715,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(92,'wu9whb0i,18,147f4320857c2715,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(93,'wu9whb0i,19,98b8cbec14e869b4,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(94,'wu9whb0i,19,98b8cbec14e869b4,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(95,'wu9whb0i,20,71517dc5f63755df,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(96,'wu9whb0i,20,71517dc5f63755df,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(97,'wu9whb0i,20,71517dc5f63755df,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(98,'wu9whb0i,21,cc78370ddaab5d0c,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(99,'wu9whb0i,21,cc78370ddaab5d0c,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(100,'wu9whb0i,21,cc78370ddaab5d0c,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(101,'wu9whb0i,22,39b02590b0a3d911,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(102,'wu9whb0i,22,39b02590b0a3d911,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(103,'wu9whb0i,22,39b02590b0a3d911,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(104,'wu9whb0i,23,210aaed00b28736a,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(105,'wu9whb0i,23,210aaed00b28736a,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(106,'wu9whb0i,23,210aaed00b28736a,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(107,'wu9whb0i,24,45e892a34991e8c8,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(108,'wu9whb0i,24,45e892a34991e8c8,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(109,'wu9whb0i,24,45e892a34991e8c8,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(110,'wu9whb0i,24,45e892a34991e8c8,4,assistant_study,Survey,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(111,'wu9whb0i,25,39ae6a8a97db7e6d,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(112,'wu9whb0i,25,39ae6a8a97db7e6d,1,assistant_study,Consent,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(113,'wu9whb0i,25,39ae6a8a97db7e6d,2,assistant_study,Instructions,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(114,'wu9whb0i,26,b8771b06cdcda41f,0,,InitializeParticipant,1798894839,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(115,'wu9whb0i,27,fb55f484c2bbe28c,0,,InitializeParticipant,1798894839,1,0,0
');
CREATE TABLE otree_participant (
	id INTEGER NOT NULL, 
	_vars TEXT, 
	session_id INTEGER, 
	label VARCHAR(100), 
	id_in_session INTEGER, 
	payoff TEXT, 
	status VARCHAR(50) NOT NULL, 
	time_started_utc VARCHAR(50), 
	mturk_assignment_id VARCHAR(50), 
	mturk_worker_id VARCHAR(50), 
	_index_in_pages INTEGER, 
	_monitor_note_json VARCHAR(300), 
	code VARCHAR(16) NOT NULL, 
	_session_code VARCHAR(16), 
	visited BOOLEAN, 
	_last_page_timestamp INTEGER, 
	_last_request_timestamp INTEGER, 
	is_on_wait_page BOOLEAN, 
	_current_page_name VARCHAR(200), 
	_current_app_name VARCHAR(200), 
	_round_number INTEGER, 
	_current_form_page_url VARCHAR(500), 
	_max_page_index INTEGER, 
	_is_bot BOOLEAN, 
	is_browser_bot BOOLEAN, 
	_timeout_expiration_time FLOAT, 
	_timeout_page_index INTEGER, 
	_waitpage_is_connected BOOLEAN, 
	_waitpage_tab_hidden BOOLEAN, 
	_gbat_page_index INTEGER, 
	_gbat_grouped BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE, 
	CHECK (visited IN (0, 1)), 
	CHECK (is_on_wait_page IN (0, 1)), 
	CHECK (_is_bot IN (0, 1)), 
	CHECK (is_browser_bot IN (0, 1)), 
	CHECK (_waitpage_is_connected IN (0, 1)), 
	CHECK (_waitpage_tab_hidden IN (0, 1)), 
	CHECK (_gbat_grouped IN (0, 1))
);
INSERT INTO "otree_participant" VALUES(1,'gAR9lC4=
',1,NULL,1,'0','',NULL,NULL,NULL,0,'[]','dnu50i3x','si4u2sri',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(2,'gAR9lC4=
',1,NULL,2,'0','',NULL,NULL,NULL,0,'[]','bc34ef6794c971f1','si4u2sri',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(3,'gAR9lC4=
',2,'p-9dbb45faf7d2',1,'0','','2027-01-02 13:00:32.751072',NULL,NULL,3,'[]','dq0qwpeg','myxyjp18',1,1798894832,1798894832,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(4,'gAR9lC4=
',2,'p-69006646fd2c',2,'1.17','','2027-01-02 13:00:32.855700',NULL,NULL,5,'[]','25f65772bb06e062','myxyjp18',1,1798894832,1798894832,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(5,'gAR9lC4=
',2,'p-6de19db856e0',3,'1.11','','2027-01-02 13:00:32.912082',NULL,NULL,5,'[]','27cb3a40f3d0da80','myxyjp18',1,1798894832,1798894832,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(6,'gAR9lC4=
',2,'p-4fe413f5a9b9',4,'1.07','','2027-01-02 13:00:32.959552',NULL,NULL,5,'[]','17cdc1c87822f381','myxyjp18',1,1798894832,1798894832,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(7,'gAR9lC4=
',2,'p-18cb7d87d3b8',5,'1.01','','2027-01-02 13:00:32.999290',NULL,NULL,5,'[]','4700b66159cf5205','myxyjp18',1,1798894833,1798894833,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(8,'gAR9lC4=
',2,'p-e65673cbacf0',6,'1.11','','2027-01-02 13:00:33.048958',NULL,NULL,5,'[]','2c5fa6fefbcb7ca4','myxyjp18',1,1798894833,1798894833,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(9,'gAR9lC4=
',2,'p-ab766ecc0e30',7,'1.12','','2027-01-02 13:00:33.093336',NULL,NULL,5,'[]','2f1cee4ca1ba7893','myxyjp18',1,1798894833,1798894833,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(10,'gAR9lC4=
',2,NULL,8,'0','',NULL,NULL,NULL,0,'[]','c42c8e0081caf9f9','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(11,'gAR9lC4=
',2,NULL,9,'0','',NULL,NULL,NULL,0,'[]','3e0d0091b95f49c1','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(12,'gAR9lC4=
',2,NULL,10,'0','',NULL,NULL,NULL,0,'[]','7ea1cc8ada457c21','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(13,'gAR9lC4=
',2,NULL,11,'0','',NULL,NULL,NULL,0,'[]','d13841859765d9cb','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(14,'gAR9lC4=
',2,NULL,12,'0','',NULL,NULL,NULL,0,'[]','fbfc2b6e286f69b1','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(15,'gAR9lC4=
',2,NULL,13,'0','',NULL,NULL,NULL,0,'[]','6bfeec17a1b327be','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(16,'gAR9lC4=
',2,NULL,14,'0','',NULL,NULL,NULL,0,'[]','dfc8d4e6ff3d3f3e','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(17,'gAR9lC4=
',2,NULL,15,'0','',NULL,NULL,NULL,0,'[]','a64339b296ade1fc','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(18,'gAR9lC4=
',2,NULL,16,'0','',NULL,NULL,NULL,0,'[]','589142fc3de0ce19','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(19,'gAR9lC4=
',2,NULL,17,'0','',NULL,NULL,NULL,0,'[]','bc47e59825b1fdc8','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(20,'gAR9lC4=
',2,NULL,18,'0','',NULL,NULL,NULL,0,'[]','8a274eb38a7d90a1','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(21,'gAR9lC4=
',2,NULL,19,'0','',NULL,NULL,NULL,0,'[]','cdd344b3f3006c2e','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(22,'gAR9lC4=
',2,NULL,20,'0','',NULL,NULL,NULL,0,'[]','57d8b5dc04f34ad3','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(23,'gAR9lC4=
',2,NULL,21,'0','',NULL,NULL,NULL,0,'[]','fa01884ce813d597','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(24,'gAR9lC4=
',2,NULL,22,'0','',NULL,NULL,NULL,0,'[]','697aeab0d82db2f1','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(25,'gAR9lC4=
',2,NULL,23,'0','',NULL,NULL,NULL,0,'[]','642cd915b1a4e877','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(26,'gAR9lC4=
',2,NULL,24,'0','',NULL,NULL,NULL,0,'[]','700b4c702c73ce7d','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(27,'gAR9lC4=
',2,NULL,25,'0','',NULL,NULL,NULL,0,'[]','50302e8f5b482a91','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(28,'gAR9lC4=
',2,NULL,26,'0','',NULL,NULL,NULL,0,'[]','2f6a06a2be94e846','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(29,'gAR9lC4=
',2,NULL,27,'0','',NULL,NULL,NULL,0,'[]','69582891b8a34e92','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(30,'gAR9lC4=
',2,NULL,28,'0','',NULL,NULL,NULL,0,'[]','1f3dd950b7a9cef9','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(31,'gAR9lC4=
',2,NULL,29,'0','',NULL,NULL,NULL,0,'[]','ee00a2cc593d0ac9','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(32,'gAR9lC4=
',2,NULL,30,'0','',NULL,NULL,NULL,0,'[]','33b4225a83d42e22','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(33,'gAR9lC4=
',2,NULL,31,'0','',NULL,NULL,NULL,0,'[]','acdd52d65dad0699','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(34,'gAR9lC4=
',2,NULL,32,'0','',NULL,NULL,NULL,0,'[]','203ced9f14258a04','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(35,'gAR9lC4=
',2,NULL,33,'0','',NULL,NULL,NULL,0,'[]','0cbb1e0146647980','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(36,'gAR9lC4=
',2,NULL,34,'0','',NULL,NULL,NULL,0,'[]','ee390ae411b205c0','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(37,'gAR9lC4=
',2,NULL,35,'0','',NULL,NULL,NULL,0,'[]','ed8c94744f8a5061','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(38,'gAR9lC4=
',2,NULL,36,'0','',NULL,NULL,NULL,0,'[]','a603f92738b8533a','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(39,'gAR9lC4=
',2,NULL,37,'0','',NULL,NULL,NULL,0,'[]','6d0a7bc799021ce0','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(40,'gAR9lC4=
',2,NULL,38,'0','',NULL,NULL,NULL,0,'[]','7adde0c731a8a1f6','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(41,'gAR9lC4=
',2,NULL,39,'0','',NULL,NULL,NULL,0,'[]','628cffd0b68eb628','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(42,'gAR9lC4=
',2,NULL,40,'0','',NULL,NULL,NULL,0,'[]','812809f57c39c07c','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(43,'gAR9lC4=
',2,NULL,41,'0','',NULL,NULL,NULL,0,'[]','dabe8cb4b2b09849','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(44,'gAR9lC4=
',2,NULL,42,'0','',NULL,NULL,NULL,0,'[]','6e6391d895d57f45','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(45,'gAR9lC4=
',2,NULL,43,'0','',NULL,NULL,NULL,0,'[]','8740fe57dcdd4d1b','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(46,'gAR9lC4=
',2,NULL,44,'0','',NULL,NULL,NULL,0,'[]','4f3979052da308b2','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(47,'gAR9lC4=
',2,NULL,45,'0','',NULL,NULL,NULL,0,'[]','03025c76a1b9811b','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(48,'gAR9lC4=
',2,NULL,46,'0','',NULL,NULL,NULL,0,'[]','d99247917692b55d','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(49,'gAR9lC4=
',2,NULL,47,'0','',NULL,NULL,NULL,0,'[]','185242292b576247','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(50,'gAR9lC4=
',2,NULL,48,'0','',NULL,NULL,NULL,0,'[]','a242b9d47f442766','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(51,'gAR9lC4=
',2,NULL,49,'0','',NULL,NULL,NULL,0,'[]','67e7ea2c82f85bdc','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(52,'gAR9lC4=
',2,NULL,50,'0','',NULL,NULL,NULL,0,'[]','a1ffc1c730ac5fd4','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(53,'gAR9lC4=
',2,NULL,51,'0','',NULL,NULL,NULL,0,'[]','0e2659d297079d83','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(54,'gAR9lC4=
',2,NULL,52,'0','',NULL,NULL,NULL,0,'[]','3900c975d5a9d212','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(55,'gAR9lC4=
',2,NULL,53,'0','',NULL,NULL,NULL,0,'[]','7b337777528946a7','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(56,'gAR9lC4=
',2,NULL,54,'0','',NULL,NULL,NULL,0,'[]','463216099bc0b0a1','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(57,'gAR9lC4=
',2,NULL,55,'0','',NULL,NULL,NULL,0,'[]','bcf2e80a90aff339','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(58,'gAR9lC4=
',2,NULL,56,'0','',NULL,NULL,NULL,0,'[]','e69e8a7a8538b8d8','myxyjp18',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(59,'gAR9lC4=
',3,'p-e2528712230b',1,'1.07','','2027-01-02 13:00:35.228137',NULL,NULL,5,'[]','d579kpkb','wu9whb0i',1,1798894835,1798894835,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(60,'gAR9lC4=
',3,'p-2dedb84e2ff4',2,'1.14','','2027-01-02 13:00:35.272518',NULL,NULL,5,'[]','54a7c0c2a5139ee1','wu9whb0i',1,1798894835,1798894835,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(61,'gAR9lC4=
',3,'p-5a76feb2a8bb',3,'1.12','','2027-01-02 13:00:36.865534',NULL,NULL,5,'[]','d5e9d94a811b3cd0','wu9whb0i',1,1798894836,1798894836,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(62,'gAR9lC4=
',3,'p-df8c18e35721',4,'1.13','','2027-01-02 13:00:36.900410',NULL,NULL,5,'[]','727fc47237eb2de1','wu9whb0i',1,1798894836,1798894836,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(63,'gAR9lC4=
',3,'p-59376bd7dcad',5,'1.15','','2027-01-02 13:00:37.549438',NULL,NULL,5,'[]','b3599c819507f96b','wu9whb0i',1,1798894837,1798894837,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(64,'gAR9lC4=
',3,'p-df5de64f8a7e',6,'1.07','','2027-01-02 13:00:37.597220',NULL,NULL,5,'[]','30b4e4b8efbe407e','wu9whb0i',1,1798894837,1798894837,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(65,'gAR9lC4=
',3,'p-57146e0864d9',7,'1.14','','2027-01-02 13:00:37.642589',NULL,NULL,5,'[]','807c698e0b611dfd','wu9whb0i',1,1798894837,1798894837,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(66,'gAR9lC4=
',3,'p-a24b9711382d',8,'1.09','','2027-01-02 13:00:37.683604',NULL,NULL,5,'[]','0fa91e8211bb63ca','wu9whb0i',1,1798894837,1798894837,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(67,'gAR9lC4=
',3,'p-6eec3acef88f',9,'1.09','','2027-01-02 13:00:37.724003',NULL,NULL,5,'[]','06418ac3c142a7f4','wu9whb0i',1,1798894837,1798894837,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(68,'gAR9lC4=
',3,'p-3f6691288dd7',10,'1.15','','2027-01-02 13:00:38.502624',NULL,NULL,5,'[]','4f997fa39a79ff56','wu9whb0i',1,1798894838,1798894838,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(69,'gAR9lC4=
',3,'p-29a8aa8429a5',11,'1.15','','2027-01-02 13:00:38.612548',NULL,NULL,5,'[]','e84162215ecb403f','wu9whb0i',1,1798894838,1798894838,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(70,'gAR9lC4=
',3,'p-d8cf3b6b0c1c',12,'1.13','','2027-01-02 13:00:38.836154',NULL,NULL,5,'[]','b514d3a443a70c34','wu9whb0i',1,1798894838,1798894838,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(71,'gAR9lC4=
',3,'p-fcd49ff81036',13,'1.07','','2027-01-02 13:00:38.960109',NULL,NULL,5,'[]','05189fd0cf052c5a','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(72,'gAR9lC4=
',3,'p-3f46f69404a3',14,'1.12','','2027-01-02 13:00:39.078336',NULL,NULL,5,'[]','e95f769e41b03742','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(73,'gAR9lC4=
',3,'p-eb930a9445ea',15,'1.15','','2027-01-02 13:00:39.161498',NULL,NULL,5,'[]','151ef2c92cf26942','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(74,'gAR9lC4=
',3,'p-510906d05c0e',16,'0','','2027-01-02 13:00:39.233925',NULL,NULL,1,'[]','7a05ca635ea71779','wu9whb0i',1,1798894839,1798894839,0,'Consent','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(75,'gAR9lC4=
',3,'p-f3c5faf8e4f4',17,'0','','2027-01-02 13:00:39.247032',NULL,NULL,5,'[]','1c104045bfb3b736','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(76,'gAR9lC4=
',3,'p-e69cc8af0acf',18,'0','','2027-01-02 13:00:39.359088',NULL,NULL,2,'[]','147f4320857c2715','wu9whb0i',1,1798894839,1798894839,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(77,'gAR9lC4=
',3,'p-18bb2bf9181a',19,'0','','2027-01-02 13:00:39.399192',NULL,NULL,2,'[]','98b8cbec14e869b4','wu9whb0i',1,1798894839,1798894839,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(78,'gAR9lC4=
',3,'p-2fc23e484bf7',20,'0','','2027-01-02 13:00:39.451235',NULL,NULL,5,'[]','71517dc5f63755df','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(79,'gAR9lC4=
',3,'p-845e5ce1c8a2',21,'0','','2027-01-02 13:00:39.484585',NULL,NULL,3,'[]','cc78370ddaab5d0c','wu9whb0i',1,1798894839,1798894839,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(80,'gAR9lC4=
',3,'p-dee18a62879f',22,'0','','2027-01-02 13:00:39.516138',NULL,NULL,3,'[]','39b02590b0a3d911','wu9whb0i',1,1798894839,1798894839,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(81,'gAR9lC4=
',3,'p-ef782d6aae5a',23,'0','','2027-01-02 13:00:39.544065',NULL,NULL,4,'[]','210aaed00b28736a','wu9whb0i',1,1798894839,1798894839,0,'Survey','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(82,'gAR9lC4=
',3,'p-fe588dba20fc',24,'1.09','','2027-01-02 13:00:39.584654',NULL,NULL,5,'[]','45e892a34991e8c8','wu9whb0i',1,1798894839,1798894839,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(83,'gAR9lC4=
',3,'p-1c5211aec61e',25,'0','','2027-01-02 13:00:39.639693',NULL,NULL,3,'[]','39ae6a8a97db7e6d','wu9whb0i',1,1798894839,1798894839,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(84,'gAR9lC4=
',3,'preview',26,'0','','2027-01-02 13:00:39.673703',NULL,NULL,3,'[]','b8771b06cdcda41f','wu9whb0i',1,1798894839,1798894839,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(85,'gAR9lC4=
',3,'preview',27,'0','','2027-01-02 13:00:39.695832',NULL,NULL,3,'[]','fb55f484c2bbe28c','wu9whb0i',1,1798894839,1798894839,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(86,'gAR9lC4=
',3,NULL,28,'0','',NULL,NULL,NULL,0,'[]','75957044418d7d90','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(87,'gAR9lC4=
',3,NULL,29,'0','',NULL,NULL,NULL,0,'[]','0f75750f8d71d76f','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(88,'gAR9lC4=
',3,NULL,30,'0','',NULL,NULL,NULL,0,'[]','fd1919a2e1fcbbc9','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(89,'gAR9lC4=
',3,NULL,31,'0','',NULL,NULL,NULL,0,'[]','aa22e336cc358c1c','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(90,'gAR9lC4=
',3,NULL,32,'0','',NULL,NULL,NULL,0,'[]','73deed321b28ebf9','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(91,'gAR9lC4=
',3,NULL,33,'0','',NULL,NULL,NULL,0,'[]','c71215dc483e128b','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(92,'gAR9lC4=
',3,NULL,34,'0','',NULL,NULL,NULL,0,'[]','4825ed413d93641e','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(93,'gAR9lC4=
',3,NULL,35,'0','',NULL,NULL,NULL,0,'[]','30ed81ddf6546bd1','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(94,'gAR9lC4=
',3,NULL,36,'0','',NULL,NULL,NULL,0,'[]','b07d5746da641b1f','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(95,'gAR9lC4=
',3,NULL,37,'0','',NULL,NULL,NULL,0,'[]','810a7374f354ddeb','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(96,'gAR9lC4=
',3,NULL,38,'0','',NULL,NULL,NULL,0,'[]','f1a16957309fb610','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(97,'gAR9lC4=
',3,NULL,39,'0','',NULL,NULL,NULL,0,'[]','0f4d96a0505acda7','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(98,'gAR9lC4=
',3,NULL,40,'0','',NULL,NULL,NULL,0,'[]','6ae147fa7aa4605b','wu9whb0i',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
CREATE TABLE otree_participantvarsfromrest (
	id INTEGER NOT NULL, 
	participant_label VARCHAR(255), 
	room_name VARCHAR(255), 
	_json_data TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE otree_roomtosession (
	id INTEGER NOT NULL, 
	room_name VARCHAR(255), 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (room_name), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
CREATE TABLE otree_session (
	id INTEGER NOT NULL, 
	_vars TEXT, 
	config TEXT, 
	label VARCHAR, 
	code VARCHAR(16) NOT NULL, 
	"mturk_HITId" VARCHAR(300), 
	"mturk_HITGroupId" VARCHAR(300), 
	is_mturk BOOLEAN, 
	mturk_use_sandbox BOOLEAN, 
	mturk_expiration FLOAT, 
	mturk_qual_id VARCHAR(50), 
	archived BOOLEAN, 
	comment TEXT, 
	_anonymous_code VARCHAR(20) NOT NULL, 
	is_demo BOOLEAN, 
	_admin_report_app_names TEXT, 
	_admin_report_num_rounds VARCHAR(255), 
	num_participants INTEGER, 
	_created INTEGER, 
	PRIMARY KEY (id), 
	CHECK (is_mturk IN (0, 1)), 
	CHECK (mturk_use_sandbox IN (0, 1)), 
	CHECK (archived IN (0, 1)), 
	CHECK (is_demo IN (0, 1))
);
INSERT INTO "otree_session" VALUES(1,'gAR9lC4=
','gASVPQEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwIcHJhY3RpY2WUjAxkaXNwbGF5X25hbWWUjBFQcmFjdGljZSAodW5wYWlkKZSMDGFwcF9zZXF1ZW5jZZRdlIwPYXNzaXN0YW50X3N0dWR5lGF1Lg==
','','si4u2sri',NULL,NULL,0,1,NULL,'',0,NULL,'lonokuvi',0,'assistant_study','1',2,1.79889483154877686502e+09);
INSERT INTO "otree_session" VALUES(2,'gAR9lC4=
','gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFcGlsb3SUjAxkaXNwbGF5X25hbWWUjApQYWlkIHBpbG90lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
','','myxyjp18',NULL,NULL,0,1,NULL,'',0,NULL,'falobiji',0,'assistant_study','1',56,1.79889483160650062555e+09);
INSERT INTO "otree_session" VALUES(3,'gAR9lC4=
','gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
','','wu9whb0i',NULL,NULL,0,1,NULL,'',0,NULL,'kuvaboha',0,'assistant_study','1',40,1.79889483425230121615e+09);
CREATE TABLE otree_taskqueuemessage (
	id INTEGER NOT NULL, 
	method VARCHAR(50), 
	kwargs_json TEXT, 
	epoch_time INTEGER, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_otree_session__anonymous_code ON otree_session (_anonymous_code);
CREATE UNIQUE INDEX ix_otree_session_code ON otree_session (code);
CREATE INDEX ix_otree_session_archived ON otree_session (archived);
CREATE INDEX ix_otree_participant_visited ON otree_participant (visited);
CREATE UNIQUE INDEX ix_otree_participant_code ON otree_participant (code);
CREATE INDEX ix_otree_participant__index_in_pages ON otree_participant (_index_in_pages);
CREATE INDEX ix_assistant_study_subsession_round_number ON assistant_study_subsession (round_number);
CREATE INDEX ix_assistant_study_group_id_in_subsession ON assistant_study_group (id_in_subsession);
CREATE INDEX ix_assistant_study_group_round_number ON assistant_study_group (round_number);
CREATE INDEX unused_slots ON assistant_study_player (session_id, id) WHERE kind IS NULL;
CREATE INDEX player_by_participant ON assistant_study_player (participant_id);
CREATE INDEX ix_assistant_study_player_id_in_group ON assistant_study_player (id_in_group);
CREATE INDEX player_by_prolific_id ON assistant_study_player (prolific_id);
CREATE UNIQUE INDEX paid_once ON assistant_study_player (prolific_id) WHERE kind = 'paid';
CREATE INDEX ix_assistant_study_player_round_number ON assistant_study_player (round_number);
COMMIT;
