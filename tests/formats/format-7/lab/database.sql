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
INSERT INTO "assistant_study_batch" VALUES('payments-001','payments','','issued',1.79889487099729108816e+09,'','979f644c43e49a4cc7fef5e64a762332');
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
INSERT INTO "assistant_study_fielding" VALUES(1,1,'b7kbzdg7','paid','guess',0,24,13,1,'aware',1,'{"prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"","declined":"","failed_check":""},"workspace":null,"project":"assistant-study","filters":{}},"link":null,"lab":{"places":24,"base_pay":"5E+2","minutes":7},"title":"Decide whom you would hire","contact":"the lab, lab@example.org","language":"","wording":{"phrases.pay":"If you finish, you will be paid {base_pay}, plus a bonus of up to {max_bonus} for accurate answers.","phrases.id_use":"We use your Prolific ID to pay you and to prevent repeat entries, and leave it out of the research data, which may be published.","phrases.resuming":"If you get interrupted, open the same link again to carry on where you stopped.","phrases.payment":"The bonus is paid through Prolific after the study, on top of your {base_pay}.","phrases.activity":"guess each person''s score","phrases.aim":"For each, **guess the percent that they got right**, from 0 to 100.","phrases.help":"To help you, an assistant shows an average score, and says which people it averaged. The person shown is never part of that average.","phrases.steps":"","phrases.arms":"Participants were assigned at random to assistants that averaged different people.","phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.saving":"Saving your answer…","notice.no_contact":"[contact]","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","advert.body":"You will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n","advert.declined":"You chose not to take part.","advert.failed_check":"The questions about the instructions were not answered correctly in {tries} tries.","welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","welcome.button":"Begin","lab_code.label":"Type the code on your slip","lab_code.unknown":"We do not know this code. Please check it, or ask the experimenter.","lab_code.button":"Continue","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, {activity}, and\nanswer a few questions. It takes about {minutes} minutes. {pay}\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. {aim}\n\n{help}\n\n{steps}\n\n## The other test-takers\n\nWe know the scores of {count} other test-takers. Their **average score was {average}%**.\n\n{shares}\n\n{accuracy}\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.percent":"{number}%","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","traits.below":"under {high}","traits.between":"{low} to {high}","traits.above":"{low} and over","traits.list":"{a}, {b}","traits.nothing":"none","traits.share":"{value} ({percent}%)","traits.shares":"{trait}: {values}","traits.assistant":"Average score of other test-takers who match this person on: {traits}.","traits.shown":"{trait} ({value})","traits.hidden":"{trait} (not shown)","traits.averaged":"Those who match the person on: {traits}","traits.people":"people listed with “{trait}: {value}”","traits.believed":"What do you think {group} scored on average?","traits.own":"About you: {trait}","traits.other":"None of these","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.education":"Average score of other test-takers with this level of education.","assistant.education_gender":"Average score of other test-takers who are {gender}, with this level of education.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.education":"Those of the same education","questions.averaged.education_gender":"Those of the same education and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","second_tab.title":"Your earlier answer stands","second_tab.agreed":"You had already agreed to take part, perhaps in another tab. If you no longer agree, withdraw below.","second_tab.declined":"You had already chosen not to take part, perhaps in another tab. That cannot be changed.","second_tab.check":"You had already answered these questions, perhaps in another tab, so these answers were not counted.","second_tab.guess":"You had already answered for that person, perhaps in another tab, so this guess was not saved.","second_tab.survey":"You had already sent these last questions, perhaps in another tab, so these answers were not saved.","second_tab.button":"Continue","second_tab.withdraw_midway":"You may withdraw. We then erase your answers for good, and you cannot finish the study.","second_tab.withdraw_after":"You may withdraw. We then erase your answers for good. That does not change your pay.","second_tab.withdraw":"Withdraw and erase my answers","ending.how_to_submit":"**To get paid, press the button.** It sends your completion code to Prolific.","ending.how_to_leave":"**Press the button to leave.** It sends the code below to Prolific, which then asks you to confirm a return. A return is not paid.","ending.button":"Return to Prolific","ending.code":"Your completion code","ending.leaving_code":"If Prolific asks for a code","ending.no_code":"A paid participant sees the completion code here.","ending.no_bonus":"A paid participant sees their bonus here.","ending.done":"**You have finished, and your answers are saved.** You may close this page.","ending.erased":"Your answers were erased at your request.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"{payment}\n\n## What this study is about\n\nWe want to learn whether an assistant makes people''s answers about {first_group} and {second_group}\nmore alike, or less, and whether that depends on what it takes into account. {arms} These are the\ntraits that an assistant could use: {used}. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine, and it does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. This is not a\nrejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry. Please return it on Prolific.","turned_away.other_link":"This Prolific ID began the study with another link or browser. To carry on, use the same ones as the first time. If you cannot, message the researcher on Prolific.","turned_away.not_listed":"Prolific does not know the submission in this link. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry. Please return the study on Prolific.","turned_away.withdrawn_title":"You have withdrawn","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued. Please return it on Prolific.","turned_away.button":"Back to Prolific","trouble.unavailable_title":"One moment, please","trouble.unavailable":"The study is briefly unavailable. The answers that were already saved are safe. Please keep this page open: it carries on by itself.","trouble.unknown_title":"We do not know this link","trouble.unknown":"Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","trouble.failed_title":"That did not work","trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, message the researcher on Prolific.","trouble.button":"Try again","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters.","when.some_unassisted.phrases.help":"Some participants, chosen at random, get help from an assistant. It shows an average score, and says which people it averaged. The person shown is never part of that average.","when.some_unassisted.phrases.arms":"Participants were assigned at random to different versions, and some had no assistant.","when.first_guess.phrases.steps":"**You answer twice for each person**, and both answers count. Any assistant appears only after your first answer, which you cannot change. Your final answer may be the same or different.","when.first_guess.task.first_label":"Your first answer","when.first_guess.task.final_label":"Your final answer","when.first_guess.task.earlier":"You first answered: {answer}. Now give your final answer.","when.first_guess.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.steep_bonus.phrases.accuracy":"## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Aim for your honest\nbest estimate. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n- A guess {zero_at} points off earns nothing.\n\nA guess that is further off than that takes away from what your other guesses earn. Your bonus\nnever goes below zero, and you see it at the end.\n","when.decision.phrases.activity":"say whether you would hire each","when.decision.phrases.aim":"Imagine that you are hiring. For each, **decide whether to hire them**. You want just those who got **{pass_mark}% or more** right. Your decisions do not affect these people.","when.decision.phrases.accuracy":"## Your bonus\n\n**Each right decision earns {max_per_guess}**, and a wrong one earns nothing. It is right to hire\nsomeone who scored {pass_mark}% or more, and right not to hire someone who scored less. You see your\ntotal at the end.\n","when.decision.instructions.button":"Start","when.decision.task.title":"Would you hire this person?","when.decision.task.label":"Your decision","when.decision.task.hint":"You want those who scored {pass_mark}% or more.","when.decision.task.yes":"Hire","when.decision.task.no":"Do not hire","when.decision.task.already":"You had already answered the last screen, perhaps in another tab. Your earlier answer stands.","when.decision.second_tab.guess":"You had already answered for that person, perhaps in another tab, so this decision was not saved.","when.decision.questions.check_task.estimate":"Decide whether I would hire other people","when.decision.questions.check_bonus.high":"Hiring as many people as I can","when.decision.questions.check_bonus.close":"Hiring just those who scored {pass_mark}% or more","when.decision.questions.confidence.label":"How accurate do you think your decisions were?","when.decision.questions.reliance.label":"How much did you adjust your decisions to the assistant?","when.without_prolific.phrases.payment":"The researchers pay you the bonus, on top of your {base_pay}.","when.without_prolific.ending.how_to_leave":"You may close this page.","when.without_prolific.ending.leaving_code":"Your code","when.without_prolific.failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries, so you cannot finish the study. If you have questions, contact {contact}.","when.without_prolific.turned_away.not_open":"The study is not open yet. Please try again later.","when.without_prolific.turned_away.closed":"The study has closed. We are sorry for the trouble.","when.without_prolific.turned_away.full":"All places have been filled. We are sorry for the trouble.","when.without_prolific.turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","when.without_prolific.turned_away.other_stage":"You have already been in another part of this research, and each person can be in only one. We are sorry.","when.without_prolific.turned_away.not_listed":"We do not know this link. Please tell the researcher.","when.without_prolific.turned_away.button":"Back","when.without_prolific.trouble.unknown":"Please open the study''s link again. If it happens again, tell the researcher.","when.without_prolific.trouble.failed":"The answers that were already saved are safe. Please try again. If it happens again, tell the researcher.","when.link.phrases.id_use":"We use the ID in your link to record that you took part and to prevent repeat entries, and leave it out of the research data, which may be published.","when.link.phrases.resuming":"If you get interrupted, open the same link in this browser to carry on where you stopped.","when.link.ending.how_to_submit":"**Press the button to finish.** It tells the site that sent you here that you took part.","when.link.ending.button":"Finish and return","when.link.ending.no_code":"In a trial run, the button leads nowhere.","when.link.turned_away.no_id":"This link did not bring an ID that we can read. Please open the study from the link that you were given. If it happens again, tell the researcher.","when.link.turned_away.taken_part":"You have already taken part in this study, and each person can do so only once.","when.link.turned_away.opened":"You opened this study before without taking part, and each person has only one turn. We are sorry.","when.link.turned_away.other_link":"This ID has been used in another browser. If you have not finished, carry on there. If you cannot, tell the researcher.","when.lab.phrases.id_use":"We use the code on your slip to record that you took part, and leave it out of the research data, which may be published.","when.lab.phrases.resuming":"If you get interrupted, type your code again to carry on where you stopped.","when.lab.ending.how_to_submit":"**Please read the rest of this page, and then tell the experimenter that you have finished.** Keep your slip.","when.lab.ending.how_to_leave":"Please tell the experimenter.","when.lab.ending.button":"Clear the screen","when.lab.ending.code":"Your code","when.lab.ending.no_code":"A real participant sees their code here.","when.lab.turned_away.no_id":"Please go back, and type the code on your slip.","when.lab.turned_away.taken_part":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.opened":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_link":"This code has been used, and each works only once. Please ask the experimenter.","when.lab.turned_away.other_stage":"This code has been used, and each works only once. Please ask the experimenter.","when.collect.phrases.sharing":"**What you tell us about yourself ({asked}) and your score will be shown to other people, without your name or ID.** Participants in a later study will see short profiles of test-takers and judge how well they did. Your score will count in the averages that they see, and your profile and score may be published as research data.","when.collect.phrases.timing":"There is no time limit.","when.collect.phrases.accuracy":"## Your bonus\n\n**Each right answer earns {per_right}.** A wrong answer costs nothing. You see your total at the end.\n","when.collect.advert.body":"You will take a {test} with {questions} questions, and answer a few questions about yourself. It takes\nabout {minutes} minutes. {pay}\n\n{sharing}\n","when.collect.welcome.body":"This study takes about {minutes} minutes. {pay}\n\n{resuming}\n","when.collect.consent.title":"Before you start","when.collect.consent.body":"You are invited to take part in research on how people estimate other people''s test scores. For that,\nwe first need people who take the test.\n\n## What you will do\n\nYou will take a {test} with {questions} questions, and then answer a few questions about yourself. It\ntakes about {minutes} minutes. {pay}\n\n## Your data\n\n{sharing}\n\nWe store your answers and their timing, also if you stop early. {id_use}\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. What the later study has already used cannot be taken back. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","when.collect.instructions.title":"How it works","when.collect.instructions.body":"The {test} has {questions} questions. You see them one at a time, and you cannot go back to an earlier\none. You may skip a question.\n\nPlease work by yourself, without a calculator, a search engine or an AI. Pen and paper are fine.\n\n{timing}\n\n{accuracy}\n","when.collect.instructions.button":"Start the test","when.collect.test.progress":"Question {position} of {questions}","when.collect.test.time_left":"Time left:","when.collect.test.hint":"Type a whole number.","when.collect.test.button":"Save this guess","when.collect.test.skip":"Skip this question","when.collect.test.out_of_time":"Time is up. You got through {answered} of the {questions} questions in time, and only those count.","when.collect.questions.sample.label":"A preview does not show the real questions. What is 2 + 3?","when.collect.survey.title":"A few questions about you","when.collect.second_tab.title":"That answer was not saved","when.collect.second_tab.guess":"You had already answered or skipped that question, perhaps in another tab, so this answer was not saved.","when.collect.second_tab.time":"Time was up before this answer reached us, so it does not count. Your earlier answers are saved.","when.collect.errors.empty":"Please type your answer, or skip this question.","when.collect.finished.body":"{payment}\n\n## What this study is about\n\nIn a later study, other people will see short profiles of test-takers, and judge how well each did.\nSome will be shown the average score of similar test-takers. We want to learn whether that makes their\nanswers about {first_group} and {second_group} more alike, or less. You cannot take part in that study.\n\nPlease do not share the questions or tell others about this. For questions, or to have your answers\nerased, contact {contact}.\n","when.time_limit.phrases.timing":"**You have {time_limit} for the whole test.** The clock starts when you press the button, and keeps running if you leave the page.","when.no_base_pay.phrases.pay":"If you finish, you earn a bonus of up to {max_bonus} for accurate answers.","when.no_base_pay.phrases.payment":"The researchers pay you the bonus.","when.no_bonus.phrases.pay":"If you finish, you will be paid {base_pay}.","when.no_bonus.phrases.payment":"You will be paid {base_pay}.","when.no_bonus.phrases.accuracy":"## Your aim\n\n**Be as accurate as you can.** Give your honest best answer.\n","when.no_bonus.questions.check_bonus.label":"What should you aim for?","when.no_money.phrases.pay":"No money is paid for it.","when.no_money.phrases.payment":"Your answers are saved.","when.no_money.survey.body":"You may skip any of them.","when.no_money.second_tab.withdraw_after":"You may withdraw. We then erase your answers for good."},"design":{"design_id":"d-145b35beab48","simulated_population":false,"experiment":{"protected":"gender","gap":["female","male"],"first_guess":false,"response":"decision","pass_mark":50.0,"traits":[{"name":"gender","label":"Gender","levels":{"female":"Female","male":"Male"},"people":{"female":"women","male":"men"},"plurals":{"female":"women","male":"men"},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":true},{"name":"age","label":"Age","levels":{},"people":{},"plurals":{},"cells":[30,40,50,60,70],"ranges":[45],"is_age":true,"shown":true,"question":null,"another":false},{"name":"education","label":"Education","levels":{"degree":"Four-year college degree","no_degree":"No four-year college degree"},"people":{},"plurals":{},"cells":[],"ranges":[],"is_age":false,"shown":true,"question":null,"another":false}],"arms":{"blind":{"assistant":true,"uses":["age","education"]},"aware":{"assistant":true,"uses":["age","education","gender"]}},"contrasts":[{"name":"awareness","treated":["aware"],"control":["blind"],"treated_name":null,"control_name":null}],"survey":[{"name":"years_hiring","label":"For how many years has your work included hiring people?","choices":null,"number":[0,60],"text":null,"about_assistant":false}]},"test":{"name":"math test","questions":null},"task":{"profiles":12,"pairs":12,"panel_seed":1,"check_tries":2},"bonus":{"currency":"JPY","max_per_guess":"2E+1","zero_at":100},"analysis":{"alternative":"two-sided","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1,"estimator":"within"},"baseline":{"count":576,"shares":{"gender":{"female":49.13194444444444,"male":50.86805555555556},"age":{"under 45":44.27083333333333,"45 and over":55.729166666666664},"education":{"degree":50.520833333333336,"no_degree":49.47916666666667}},"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"aware":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"blind":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]}}}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_guess" VALUES(1,1,1,101,71,0,4000,NULL,NULL,1.79889487036477255816e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(2,1,2,216,43,0,4000,NULL,NULL,1.79889487036656808846e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(3,1,3,339,43,1,4000,NULL,NULL,1.7988948703680467606e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(4,1,4,149,71,0,4000,NULL,NULL,1.79889487036951804159e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(5,1,5,570,29,1,4000,NULL,NULL,1.79889487037090849879e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(6,1,6,504,55,1,4000,NULL,NULL,1.79889487037242650985e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(7,1,7,449,43,1,4000,NULL,NULL,1.7988948703739345074e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(8,1,8,36,71,1,4000,NULL,NULL,1.7988948703753442764e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(9,1,9,42,55,0,4000,NULL,NULL,1.79889487037675881381e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(10,1,10,125,29,0,4000,NULL,NULL,1.79889487037815904617e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(11,1,11,92,43,1,4000,NULL,NULL,1.79889487037955522535e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(12,1,12,241,71,0,4000,NULL,NULL,1.79889487038119268418e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(13,2,1,570,31,0,4000,NULL,NULL,1.798894870405616045e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(14,2,2,36,75,1,4000,NULL,NULL,1.79889487040702939031e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(15,2,3,125,31,0,4000,NULL,NULL,1.79889487040845465659e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(16,2,4,101,75,0,4000,NULL,NULL,1.79889487040988373754e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(17,2,5,149,66,0,4000,NULL,NULL,1.79889487041126585002e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(18,2,6,37,52,0,4000,NULL,NULL,1.79889487041267871854e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(19,2,7,42,52,1,4000,NULL,NULL,1.79889487041402769094e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(20,2,8,388,48,0,4000,NULL,NULL,1.79889487041542243958e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(21,2,9,576,39,1,4000,NULL,NULL,1.79889487041679668431e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(22,2,10,339,39,0,4000,NULL,NULL,1.79889487041815543172e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(23,2,11,241,66,0,4000,NULL,NULL,1.79889487041959595685e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(24,2,12,532,48,1,4000,NULL,NULL,1.79889487042099475858e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(25,3,1,42,52,0,4000,NULL,NULL,1.79889487044425487516e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(26,3,2,360,48,1,4000,NULL,NULL,1.7988948704457602501e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(27,3,3,321,26,0,4000,NULL,NULL,1.79889487044715595245e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(28,3,4,446,66,0,4000,NULL,NULL,1.79889487044867777817e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(29,3,5,241,66,1,4000,NULL,NULL,1.79889487045006465915e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(30,3,6,388,48,0,4000,NULL,NULL,1.79889487045146584508e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(31,3,7,125,31,1,4000,NULL,NULL,1.79889487045282101635e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(32,3,8,532,48,1,4000,NULL,NULL,1.79889487045416593554e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(33,3,9,92,48,0,4000,NULL,NULL,1.79889487045554804806e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(34,3,10,322,75,1,4000,NULL,NULL,1.79889487045694589613e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(35,3,11,488,66,1,4000,NULL,NULL,1.79889487045833611493e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(36,3,12,37,52,1,4000,NULL,NULL,1.79889487045964527127e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(37,4,1,322,71,0,4000,NULL,NULL,1.79889487049102520942e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(38,4,2,36,71,1,4000,NULL,NULL,1.79889487049258565897e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(39,4,3,241,71,1,4000,NULL,NULL,1.79889487049501848228e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(40,4,4,216,43,0,4000,NULL,NULL,1.7988948704964318275e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(41,4,5,321,29,1,4000,NULL,NULL,1.79889487049793815607e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(42,4,6,37,55,0,4000,NULL,NULL,1.79889487049936938286e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(43,4,7,101,71,0,4000,NULL,NULL,1.79889487050351309775e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(44,4,8,73,55,1,4000,NULL,NULL,1.79889487050503063198e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(45,4,9,366,29,1,4000,NULL,NULL,1.7988948705065631867e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(46,4,10,576,43,1,4000,NULL,NULL,1.79889487050796270366e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(47,4,11,360,43,0,4000,NULL,NULL,1.79889487050936865801e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(48,4,12,532,43,1,4000,NULL,NULL,1.79889487051075577742e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(49,5,1,37,55,0,4000,NULL,NULL,1.79889487053410816186e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(50,5,2,322,71,0,4000,NULL,NULL,1.79889487053550696377e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(51,5,3,446,71,0,4000,NULL,NULL,1.79889487053684926035e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(52,5,4,241,71,0,4000,NULL,NULL,1.79889487053816628453e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(53,5,5,92,43,1,4000,NULL,NULL,1.79889487053952956199e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(54,5,6,366,29,1,4000,NULL,NULL,1.79889487054092979435e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(55,5,7,360,43,1,4000,NULL,NULL,1.79889487054225587843e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(56,5,8,570,29,1,4000,NULL,NULL,1.79889487054361629485e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(57,5,9,449,43,1,4000,NULL,NULL,1.79889487054588508604e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(58,5,10,36,71,0,4000,NULL,NULL,1.79889487054723024367e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(59,5,11,216,43,1,4000,NULL,NULL,1.79889487054857492441e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(60,5,12,73,55,0,4000,NULL,NULL,1.79889487055017137525e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(61,6,1,339,39,1,4000,NULL,NULL,1.79889487057219910623e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(62,6,2,446,66,1,4000,NULL,NULL,1.79889487057365226752e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(63,6,3,125,31,1,4000,NULL,NULL,1.79889487057501173015e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(64,6,4,504,60,1,4000,NULL,NULL,1.79889487057641649244e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(65,6,5,449,39,1,4000,NULL,NULL,1.79889487057785677913e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(66,6,6,149,66,0,4000,NULL,NULL,1.79889487057926869386e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(67,6,7,92,48,1,4000,NULL,NULL,1.79889487058061027522e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(68,6,8,279,75,1,4000,NULL,NULL,1798894870.58221,NULL);
INSERT INTO "assistant_study_guess" VALUES(69,6,9,216,39,0,4000,NULL,NULL,1.79889487058358836174e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(70,6,10,36,75,0,4000,NULL,NULL,1.7988948705849328041e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(71,6,11,321,26,0,4000,NULL,NULL,1.79889487058648395536e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(72,6,12,73,60,0,4000,NULL,NULL,1.79889487058788180356e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(73,7,1,446,71,1,4000,NULL,NULL,1.79889487061078262326e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(74,7,2,366,29,0,4000,NULL,NULL,1.79889487061219501494e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(75,7,3,36,71,1,4000,NULL,NULL,1.79889487061365604403e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(76,7,4,92,43,0,4000,NULL,NULL,1.79889487061503791807e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(77,7,5,532,43,0,4000,NULL,NULL,1.79889487061638498307e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(78,7,6,216,43,1,4000,NULL,NULL,1.79889487061778020858e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(79,7,7,37,55,1,4000,NULL,NULL,1.79889487061911296844e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(80,7,8,149,71,0,4000,NULL,NULL,1.79889487062044882773e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(81,7,9,73,55,0,4000,NULL,NULL,1.79889487062183189391e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(82,7,10,360,43,0,4000,NULL,NULL,1.79889487062343955041e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(83,7,11,279,71,1,4000,NULL,NULL,1.79889487062487959858e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(84,7,12,321,29,0,4000,NULL,NULL,1.79889487062684798237e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(85,8,1,101,75,1,4000,NULL,NULL,1.79889487064955973629e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(86,8,2,321,26,1,4000,NULL,NULL,1.79889487065334725381e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(87,8,3,322,75,1,4000,NULL,NULL,1.79889487065497827526e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(88,8,4,488,66,0,4000,NULL,NULL,1.79889487065719223023e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(89,8,5,576,39,1,4000,NULL,NULL,1.79889487065916824342e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(90,8,6,241,66,0,4000,NULL,NULL,1.79889487066093039513e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(91,8,7,37,52,1,4000,NULL,NULL,1.7988948706625196934e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(92,8,8,73,60,0,4000,NULL,NULL,1.79889487066501522062e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(93,8,9,360,48,1,4000,NULL,NULL,1.79889487066691350931e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(94,8,10,388,48,0,4000,NULL,NULL,1.79889487066829061511e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(95,8,11,532,48,0,4000,NULL,NULL,1.79889487067001414303e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(96,8,12,366,26,0,4000,NULL,NULL,1.79889487067135024067e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(97,9,1,279,71,0,4000,NULL,NULL,1.79889487109492707253e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(98,9,2,449,43,1,4000,NULL,NULL,1.79889487109627223011e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(99,9,3,570,29,0,4000,NULL,NULL,1.79889487109766530986e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(100,9,4,73,55,0,4000,NULL,NULL,1.79889487109901022908e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(101,9,5,92,43,1,4000,NULL,NULL,1.79889487110027623175e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(102,9,6,366,29,1,4000,NULL,NULL,1.79889487110160660749e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(103,9,7,488,71,1,4000,NULL,NULL,1.79889487110294246673e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(104,9,8,322,71,0,4000,NULL,NULL,1.79889487110417056088e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(105,9,9,101,71,1,4000,NULL,NULL,1.79889487110548877712e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(106,9,10,216,43,0,4000,NULL,NULL,1.79889487110671138767e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(107,9,11,339,43,0,4000,NULL,NULL,1.79889487110792684553e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(108,9,12,37,55,0,4000,NULL,NULL,1.79889487110924053189e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(109,10,1,73,60,0,4000,NULL,NULL,1.79889487113619375227e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(110,10,2,576,39,0,4000,NULL,NULL,1.79889487113766598702e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(111,10,3,449,39,0,4000,NULL,NULL,1.79889487113904976848e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(112,10,4,37,52,1,4000,NULL,NULL,1.79889487114057397849e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(113,10,5,570,31,0,4000,NULL,NULL,1798894871.14196,NULL);
INSERT INTO "assistant_study_guess" VALUES(114,10,6,149,66,0,4000,NULL,NULL,1.79889487114336943623e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(115,10,7,360,48,1,4000,NULL,NULL,1.79889487114473772049e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(116,10,8,216,39,0,4000,NULL,NULL,1.7988948711461076736e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(117,10,9,101,75,1,4000,NULL,NULL,1.79889487114746928213e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(118,10,10,36,75,0,4000,NULL,NULL,1.7988948711497590541e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(119,10,11,125,31,0,4000,NULL,NULL,1.79889487115115666391e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(120,10,12,241,66,1,4000,NULL,NULL,1.79889487115231227879e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(121,11,1,125,31,1,4000,NULL,NULL,1.7988948711837046147e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(122,11,2,241,66,1,4000,NULL,NULL,1.79889487118992018703e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(123,11,3,37,52,0,4000,NULL,NULL,1.79889487119406890876e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(124,11,4,92,48,0,4000,NULL,NULL,1.79889487119508862493e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(125,11,5,339,39,0,4000,NULL,NULL,1.79889487119604372976e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(126,11,6,449,39,1,4000,NULL,NULL,1.79889487119700384144e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(127,11,7,101,75,0,4000,NULL,NULL,1.79889487120198321339e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(128,11,8,388,48,1,4000,NULL,NULL,1.79889487120302557941e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(129,11,9,73,60,1,4000,NULL,NULL,1.79889487120396709442e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(130,11,10,321,26,0,4000,NULL,NULL,1.79889487120489645005e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(131,11,11,36,75,1,4000,NULL,NULL,1.79889487120585441588e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(132,11,12,149,66,0,4000,NULL,NULL,1.79889487120682191843e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(133,12,1,570,29,0,4000,NULL,NULL,1.79889487124696540831e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(134,12,2,73,55,0,4000,NULL,NULL,1.79889487124809432025e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(135,12,3,488,71,0,4000,NULL,NULL,1.79889487124908471109e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(136,12,4,446,71,0,4000,NULL,NULL,1.79889487125015878682e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(137,12,5,360,43,0,4000,NULL,NULL,1.79889487125110602381e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(138,12,6,449,43,0,4000,NULL,NULL,1.79889487125475168232e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(139,12,7,279,71,1,4000,NULL,NULL,1.79889487125575113293e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(140,12,8,322,71,1,4000,NULL,NULL,1798894871.25681,NULL);
INSERT INTO "assistant_study_guess" VALUES(141,12,9,576,43,1,4000,NULL,NULL,1.79889487126583194728e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(142,12,10,125,29,1,4000,NULL,NULL,1.79889487126688289641e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(143,12,11,37,55,1,4000,NULL,NULL,1.79889487126805830007e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(144,12,12,216,43,1,4000,NULL,NULL,1.79889487126908922194e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(145,19,1,339,43,0,4000,NULL,NULL,1.79889487137846660613e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(146,19,2,488,71,1,4000,NULL,NULL,1.79889487137970185276e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(147,19,3,279,71,0,4000,NULL,NULL,1.79889487138088846208e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(148,19,4,216,43,1,4000,NULL,NULL,1.79889487138207435608e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(149,19,5,92,43,0,4000,NULL,NULL,1.79889487138330030437e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(150,20,1,321,26,0,4000,NULL,NULL,1.79889487142346501348e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(151,20,2,360,48,1,4000,NULL,NULL,1.79889487142590737342e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(152,20,3,42,52,0,4000,NULL,NULL,1.79889487142721986767e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(153,20,4,488,66,1,4000,NULL,NULL,1.79889487142843484878e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(154,20,5,446,66,0,4000,NULL,NULL,1.79889487142996716498e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(155,20,6,504,60,0,4000,NULL,NULL,1.79889487143119549752e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(156,20,7,322,75,0,4000,NULL,NULL,1.79889487143232274053e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(157,20,8,576,39,1,4000,NULL,NULL,1.79889487143352627749e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(158,20,9,532,48,1,4000,NULL,NULL,1.79889487143466305727e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(159,20,10,241,66,1,4000,NULL,NULL,1.79889487143589973452e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(160,20,11,388,48,0,4000,NULL,NULL,1.79889487143702912329e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(161,20,12,125,31,1,4000,NULL,NULL,1.79889487143823337562e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(162,23,1,321,26,1,4000,NULL,NULL,1.79889487155185627932e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(163,23,2,322,75,1,4000,NULL,NULL,1.79889487155330610275e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(164,23,3,449,39,1,4000,NULL,NULL,1.79889487155597519872e+09,NULL);
INSERT INTO "assistant_study_guess" VALUES(165,23,4,92,48,1,4000,NULL,NULL,1.79889487155722069744e+09,NULL);
CREATE TABLE assistant_study_lab_code (
	code VARCHAR(64) NOT NULL, 
	session_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_lab_code" VALUES('zcps-yypq',1,1);
INSERT INTO "assistant_study_lab_code" VALUES('rqzq-mvgv',1,2);
INSERT INTO "assistant_study_lab_code" VALUES('mxdp-mndt',1,3);
INSERT INTO "assistant_study_lab_code" VALUES('dhhn-fmyy',1,4);
INSERT INTO "assistant_study_lab_code" VALUES('grhs-frmv',1,5);
INSERT INTO "assistant_study_lab_code" VALUES('qfwf-dssf',1,6);
INSERT INTO "assistant_study_lab_code" VALUES('nzpt-rnhh',1,7);
INSERT INTO "assistant_study_lab_code" VALUES('kmwh-tgwh',1,8);
INSERT INTO "assistant_study_lab_code" VALUES('gmvj-cdks',1,9);
INSERT INTO "assistant_study_lab_code" VALUES('mhxs-gwmt',1,10);
INSERT INTO "assistant_study_lab_code" VALUES('hrxq-xrnv',1,11);
INSERT INTO "assistant_study_lab_code" VALUES('pmpz-cbsp',1,12);
INSERT INTO "assistant_study_lab_code" VALUES('tvxg-psqj',1,13);
INSERT INTO "assistant_study_lab_code" VALUES('dpsn-dwvg',1,14);
INSERT INTO "assistant_study_lab_code" VALUES('kqgv-nkkj',1,15);
INSERT INTO "assistant_study_lab_code" VALUES('nfnz-ybsj',1,16);
INSERT INTO "assistant_study_lab_code" VALUES('gfpx-wdjd',1,17);
INSERT INTO "assistant_study_lab_code" VALUES('zxvx-jzmm',1,18);
INSERT INTO "assistant_study_lab_code" VALUES('gmjs-jbcf',1,19);
INSERT INTO "assistant_study_lab_code" VALUES('vjgk-kpxs',1,20);
INSERT INTO "assistant_study_lab_code" VALUES('kjgz-ypxx',1,21);
INSERT INTO "assistant_study_lab_code" VALUES('zzpk-dwyw',1,22);
INSERT INTO "assistant_study_lab_code" VALUES('ktmb-trfq',1,23);
INSERT INTO "assistant_study_lab_code" VALUES('cpxc-pdqv',1,24);
CREATE TABLE assistant_study_login (
	token VARCHAR(64) NOT NULL, 
	ends_at BIGINT NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "assistant_study_login" VALUES('130df091692a3d969b01217936ff757e4f072822a4110997e2ab977817fb996f',1800104470);
CREATE TABLE assistant_study_payment (
	player_id INTEGER NOT NULL, 
	purpose VARCHAR(64) NOT NULL, 
	batch VARCHAR(64) NOT NULL, 
	amount VARCHAR(64) NOT NULL, 
	PRIMARY KEY (player_id, purpose), 
	FOREIGN KEY(player_id) REFERENCES assistant_study_player (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_payment" VALUES(1,'payments','payments-001','620');
INSERT INTO "assistant_study_payment" VALUES(2,'payments','payments-001','620');
INSERT INTO "assistant_study_payment" VALUES(3,'payments','payments-001','640');
INSERT INTO "assistant_study_payment" VALUES(4,'payments','payments-001','640');
INSERT INTO "assistant_study_payment" VALUES(5,'payments','payments-001','540');
INSERT INTO "assistant_study_payment" VALUES(6,'payments','payments-001','620');
INSERT INTO "assistant_study_payment" VALUES(7,'payments','payments-001','620');
INSERT INTO "assistant_study_payment" VALUES(8,'payments','payments-001','600');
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
INSERT INTO "assistant_study_player" VALUES(1,1,'0',1,'','paid','finished',0,'p-d3272bb283e8','zcps-yypq','','zcps-yypq','ZCPS-YYPQ',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','101 216 339 149 570 504 449 36 42 125 92 241',12,'120','{"purpose": "Schätzen", "confidence": "4", "reliance": "5", "averaged": "age_education", "believed_women": 57, "believed_men": 34, "gender": "other", "age": 69, "education": "degree", "years_hiring": 37}',1.79889487034583640096e+09,1.79889487035288476949e+09,1.79889487035930633546e+09,1.79889487038737106326e+09,1.79889487038737106326e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,1,1);
INSERT INTO "assistant_study_player" VALUES(2,2,'0',1,'','paid','finished',0,'p-252e15cb77a7','rqzq-mvgv','','rqzq-mvgv','RQZQ-MVGV',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','570 36 125 101 149 37 42 388 576 339 241 532',12,'120','{"purpose": "Schätzen", "confidence": "5", "reliance": "2", "averaged": "age_education_gender", "believed_women": 29, "believed_men": 28, "gender": "male", "age": 78, "education": "no_degree", "years_hiring": 59}',1.79889487039427733421e+09,1.79889487039805579188e+09,1.79889487040203189856e+09,1.79889487042683815952e+09,1.79889487042683815952e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,2,1);
INSERT INTO "assistant_study_player" VALUES(3,3,'0',1,'','paid','finished',0,'p-77143820d36f','mxdp-mndt','','mxdp-mndt','MXDP-MNDT',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','42 360 321 446 241 388 125 532 92 322 488 37',12,'140','{"purpose": "O''Brien''s idea", "confidence": "4", "reliance": "5", "averaged": "age_education", "believed_women": 61, "believed_men": 31, "gender": "other", "age": 69, "education": "no_degree", "years_hiring": 26}',1.79889487043367528916e+09,1.7988948704373269081e+09,1.79889487044091629978e+09,1.79889487046549820898e+09,1.79889487046549820898e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,3,1);
INSERT INTO "assistant_study_player" VALUES(4,4,'0',1,'','paid','finished',0,'p-eff0b6be700c','dhhn-fmyy','','dhhn-fmyy','DHHN-FMYY',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','322 36 241 216 321 37 101 73 366 576 360 532',12,'140','{"purpose": "Bias, \"maybe\"", "confidence": "3", "reliance": "5", "averaged": "unsure", "believed_women": 74, "believed_men": 50, "gender": "other", "age": 28, "education": "degree", "years_hiring": 32}',1.79889487047149872773e+09,1.79889487048298263556e+09,1.79889487048723459242e+09,1.79889487051687526697e+09,1.79889487051687526697e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,4,1);
INSERT INTO "assistant_study_player" VALUES(5,5,'0',1,'','paid','finished',0,'p-4ba61ca7436f','grhs-frmv','','grhs-frmv','GRHS-FRMV',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','37 322 446 241 92 366 360 570 449 36 216 73',12,'40','{"purpose": "O''Brien''s idea", "confidence": "5", "reliance": "2", "averaged": "age_education_gender", "believed_women": 7, "believed_men": 61, "gender": "male", "age": 54, "education": "degree", "years_hiring": 60}',1.79889487052296924594e+09,1.79889487052674794192e+09,1.79889487053053092951e+09,1.79889487055570960038e+09,1.79889487055570960038e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,5,1);
INSERT INTO "assistant_study_player" VALUES(6,6,'0',1,'','paid','finished',0,'p-249d3fd145bb','qfwf-dssf','','qfwf-dssf','QFWF-DSSF',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','339 446 125 504 449 149 92 279 216 36 321 73',12,'120','{"purpose": "Bias, \"maybe\"", "confidence": "5", "reliance": "3", "averaged": "age_education", "believed_women": 9, "believed_men": 10, "gender": "female", "age": 46, "education": "degree", "years_hiring": 48}',1.79889487056143307689e+09,1.79889487056508088104e+09,1.79889487056879568104e+09,1.79889487059342241285e+09,1.79889487059342241285e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,6,1);
INSERT INTO "assistant_study_player" VALUES(7,7,'0',1,'','paid','finished',0,'p-49d07db2a228','nzpt-rnhh','','nzpt-rnhh','NZPT-RNHH',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','446 366 36 92 532 216 37 149 73 360 279 321',12,'120','{"purpose": "O''Brien''s idea", "confidence": "3", "reliance": "3", "averaged": "age_education_gender", "believed_women": 41, "believed_men": 63, "gender": "male", "age": 25, "education": "degree", "years_hiring": 19}',1.79889487059984898567e+09,1.79889487060352230071e+09,1.79889487060733413697e+09,1798894870.63296,1798894870.63296,'0.7.0+f0388393209d (from source, with no release.json)',1,1,7,1);
INSERT INTO "assistant_study_player" VALUES(8,8,'0',1,'','paid','finished',0,'p-28e3c8108fbe','kmwh-tgwh','','kmwh-tgwh','KMWH-TGWH',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','101 321 322 488 576 241 37 73 360 388 532 366',12,'100','{"purpose": "Schätzen", "confidence": "2", "reliance": "1", "averaged": "unsure", "believed_women": 20, "believed_men": 57, "gender": "other", "age": 50, "education": "no_degree", "years_hiring": 34}',1.79889487063851380346e+09,1.79889487064299321171e+09,1.79889487064641380312e+09,1.7988948706771104336e+09,1.7988948706771104336e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,8,1);
INSERT INTO "assistant_study_player" VALUES(9,9,'0',1,'','paid','finished',0,'p-7c31e2921b60','gmvj-cdks','','gmvj-cdks','GMVJ-CDKS',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','279 449 570 73 92 366 488 322 101 216 339 37',12,'100','{"purpose": "Schätzen", "confidence": "1", "reliance": "1", "averaged": "age_education_gender", "believed_women": 38, "believed_men": 20, "gender": "male", "age": 54, "education": "no_degree", "years_hiring": 8}',1.79889487108378338811e+09,1.79889487108782744409e+09,1.79889487109150671964e+09,1.79889487111864304538e+09,1.79889487111864304538e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,9,1);
INSERT INTO "assistant_study_player" VALUES(10,10,'0',1,'','paid','finished',0,'p-07f252467808','mhxs-gwmt','','mhxs-gwmt','MHXS-GWMT',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','73 576 449 37 570 149 360 216 101 36 125 241',12,'140','{"purpose": "O''Brien''s idea", "confidence": "2", "reliance": "4", "averaged": "age_education", "believed_women": 49, "believed_men": 37, "gender": "other", "age": 49, "education": "degree", "years_hiring": 20}',1.79889487112504315377e+09,1.79889487112886786463e+09,1.79889487113272809977e+09,1.79889487115767168993e+09,1.79889487115767168993e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,10,1);
INSERT INTO "assistant_study_player" VALUES(11,11,'0',1,'','paid','finished',0,'p-485bf586c2e6','hrxq-xrnv','','hrxq-xrnv','HRXQ-XRNV',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','125 241 37 92 339 449 101 388 73 321 36 149',12,'100','{"purpose": "Schätzen", "confidence": "5", "reliance": "3", "averaged": "unsure", "believed_women": 68, "believed_men": 62, "gender": "other", "age": 33, "education": "degree", "years_hiring": 46}',1.79889487116331434251e+09,1.79889487117077493663e+09,1798894871.17857,1.79889487122173023225e+09,1.79889487122173023225e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,11,1);
INSERT INTO "assistant_study_player" VALUES(12,12,'0',1,'','paid','finished',0,'p-c60068ab3d8b','pmpz-cbsp','','pmpz-cbsp','PMPZ-CBSP',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','570 73 488 446 360 449 279 322 576 125 37 216',12,'160','{"purpose": "Bias, \"maybe\"", "confidence": "3", "reliance": "2", "averaged": "unsure", "believed_women": 62, "believed_men": 17, "gender": "other", "age": 53, "education": "degree", "years_hiring": 20}',1.79889487123008656507e+09,1.79889487123311281203e+09,1.79889487124000287056e+09,1.79889487128057384487e+09,1.79889487128057384487e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,12,1);
INSERT INTO "assistant_study_player" VALUES(13,13,'0',1,'','paid','arrived',0,'p-54af8ede8d62','tvxg-psqj','','tvxg-psqj','TVXG-PSQJ',NULL,'yes',NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889487128719925885e+09,NULL,NULL,NULL,1.79889487128719925885e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,13,1);
INSERT INTO "assistant_study_player" VALUES(14,14,'0',1,'','paid','declined',0,'p-ef28d306b042','dpsn-dwvg','','dpsn-dwvg','DPSN-DWVG',NULL,'yes',NULL,NULL,'no',NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889487129552888868e+09,NULL,NULL,1.79889487130023217201e+09,1.79889487130023217201e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,14,1);
INSERT INTO "assistant_study_player" VALUES(15,15,'0',1,'','paid','consented',0,'p-6ca9c2ce29b6','kqgv-nkkj','','kqgv-nkkj','KQGV-NKKJ',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,NULL,NULL,0,'0',NULL,1.79889487130580186845e+09,1.79889487131052231783e+09,NULL,NULL,1.79889487131052231783e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,15,1);
INSERT INTO "assistant_study_player" VALUES(16,16,'0',1,'','paid','consented',0,'p-6219039c63c1','nfnz-ybsj','','nfnz-ybsj','NFNZ-YBSJ',NULL,'yes',NULL,NULL,'yes','estimate','speed',1,NULL,NULL,0,'0',NULL,1.7988948713174393177e+09,1.79889487132218408582e+09,NULL,NULL,1.79889487132218408582e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,16,1);
INSERT INTO "assistant_study_player" VALUES(17,17,'0',1,'','paid','failed_check',0,'p-2c1ce9f12117','gfpx-wdjd','','gfpx-wdjd','GFPX-WDJD',NULL,'yes',NULL,NULL,'yes','estimate','speed',2,NULL,NULL,0,'0',NULL,1.7988948713353621959e+09,1.79889487134055876729e+09,NULL,1798894871.34713,1798894871.34713,'0.7.0+f0388393209d (from source, with no release.json)',1,1,17,1);
INSERT INTO "assistant_study_player" VALUES(18,18,'0',1,'','paid','guessing',0,'p-a7396ed2fdef','zxvx-jzmm','','zxvx-jzmm','ZXVX-JZMM',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','366 360 488 449 576 149 570 279 504 388 446 73',0,'0',NULL,1.79889487135273170477e+09,1.79889487135861110686e+09,1.79889487136258053776e+09,NULL,1.79889487136258053776e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,18,1);
INSERT INTO "assistant_study_player" VALUES(19,19,'0',1,'','paid','guessing',0,'p-8121654d2039','gmjs-jbcf','','gmjs-jbcf','GMJS-JBCF',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'blind','339 488 279 216 92 449 504 42 570 101 322 366',5,'20',NULL,1.7988948713678691387e+09,1.79889487137111926074e+09,1.79889487137531542773e+09,NULL,1.79889487138330030437e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,19,1);
INSERT INTO "assistant_study_player" VALUES(20,20,'0',1,'','paid','guessed',0,'p-14a1f9e7a188','vjgk-kpxs','','vjgk-kpxs','VJGK-KPXS',NULL,'yes',NULL,NULL,'yes','estimate','close',1,'aware','321 360 42 488 446 504 322 576 532 241 388 125',12,'120',NULL,1.79889487138788270945e+09,1.79889487139120697982e+09,1.79889487139452052119e+09,NULL,1.79889487143823337562e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,20,1);
INSERT INTO "assistant_study_player" VALUES(21,21,'0',1,'','paid','finished',1,'p-008645998768','kjgz-ypxx','','kjgz-ypxx','KJGZ-YPXX',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,'blind',NULL,0,'140',NULL,1.79889487144545602795e+09,1.79889487144892597191e+09,1.79889487145479822155e+09,1.79889487149280381198e+09,1.79889487149280381198e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,21,1);
INSERT INTO "assistant_study_player" VALUES(22,22,'0',1,'','paid','guessing',1,'p-470c4ed6c396','zzpk-dwyw','','zzpk-dwyw','ZZPK-DWYW',NULL,'yes',NULL,NULL,'yes',NULL,NULL,0,'blind',NULL,0,'20',NULL,1.79889487150720286372e+09,1.79889487151087594032e+09,1.79889487151602935795e+09,NULL,1.79889487152562308315e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,22,1);
INSERT INTO "assistant_study_player" VALUES(23,23,'0',1,'','preview','guessing',0,'p-66b366fe9941',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'yes','estimate','close',1,'aware','321 322 449 92 101 37 388 279 125 42 488 339',4,'40',NULL,1.79889487153742957115e+09,1.79889487154324650766e+09,1.798894871547870636e+09,NULL,1.79889487155722069744e+09,'0.7.0+f0388393209d (from source, with no release.json)',1,1,23,1);
INSERT INTO "assistant_study_player" VALUES(24,24,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,24,1);
CREATE TABLE assistant_study_subsession (
	id INTEGER NOT NULL, 
	round_number INTEGER, 
	session_id INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_subsession" VALUES(1,1,1);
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
INSERT INTO "otree_pagetimebatch" VALUES(1,'b7kbzdg7,1,ucdxs67l,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(2,'b7kbzdg7,1,ucdxs67l,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(3,'b7kbzdg7,1,ucdxs67l,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(4,'b7kbzdg7,1,ucdxs67l,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(5,'b7kbzdg7,2,b1519673e8d6de78,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(6,'b7kbzdg7,2,b1519673e8d6de78,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(7,'b7kbzdg7,2,b1519673e8d6de78,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(8,'b7kbzdg7,2,b1519673e8d6de78,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(9,'b7kbzdg7,3,361df1cdbe965d6b,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(10,'b7kbzdg7,3,361df1cdbe965d6b,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(11,'b7kbzdg7,3,361df1cdbe965d6b,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(12,'b7kbzdg7,3,361df1cdbe965d6b,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(13,'b7kbzdg7,4,6c901d1aeef1c8a2,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(14,'b7kbzdg7,4,6c901d1aeef1c8a2,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(15,'b7kbzdg7,4,6c901d1aeef1c8a2,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(16,'b7kbzdg7,4,6c901d1aeef1c8a2,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(17,'b7kbzdg7,5,01c9038f946dc31f,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(18,'b7kbzdg7,5,01c9038f946dc31f,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(19,'b7kbzdg7,5,01c9038f946dc31f,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(20,'b7kbzdg7,5,01c9038f946dc31f,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(21,'b7kbzdg7,6,831e267c7c81385c,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(22,'b7kbzdg7,6,831e267c7c81385c,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(23,'b7kbzdg7,6,831e267c7c81385c,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(24,'b7kbzdg7,6,831e267c7c81385c,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(25,'b7kbzdg7,7,8c26f9137e801d8a,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(26,'b7kbzdg7,7,8c26f9137e801d8a,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(27,'b7kbzdg7,7,8c26f9137e801d8a,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(28,'b7kbzdg7,7,8c26f9137e801d8a,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(29,'b7kbzdg7,8,96546faf137e8ecb,0,,InitializeParticipant,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(30,'b7kbzdg7,8,96546faf137e8ecb,1,assistant_study,Consent,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(31,'b7kbzdg7,8,96546faf137e8ecb,2,assistant_study,Instructions,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(32,'b7kbzdg7,8,96546faf137e8ecb,4,assistant_study,Survey,1798894870,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(33,'b7kbzdg7,9,ec86eeaf48f13850,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(34,'b7kbzdg7,9,ec86eeaf48f13850,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(35,'b7kbzdg7,9,ec86eeaf48f13850,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(36,'b7kbzdg7,9,ec86eeaf48f13850,4,assistant_study,Survey,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(37,'b7kbzdg7,10,c33368d02e4f0a30,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(38,'b7kbzdg7,10,c33368d02e4f0a30,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(39,'b7kbzdg7,10,c33368d02e4f0a30,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(40,'b7kbzdg7,10,c33368d02e4f0a30,4,assistant_study,Survey,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(41,'b7kbzdg7,11,6cffb9c611c47157,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(42,'b7kbzdg7,11,6cffb9c611c47157,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(43,'b7kbzdg7,11,6cffb9c611c47157,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(44,'b7kbzdg7,11,6cffb9c611c47157,4,assistant_study,Survey,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(45,'b7kbzdg7,12,a3ca3de7549a7353,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(46,'b7kbzdg7,12,a3ca3de7549a7353,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(47,'b7kbzdg7,12,a3ca3de7549a7353,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(48,'b7kbzdg7,12,a3ca3de7549a7353,4,assistant_study,Survey,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(49,'b7kbzdg7,13,9232b915945cfce6,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(50,'b7kbzdg7,14,a35de591780c36ac,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(51,'b7kbzdg7,14,a35de591780c36ac,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(52,'b7kbzdg7,15,3b380da0335c562e,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(53,'b7kbzdg7,15,3b380da0335c562e,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(54,'b7kbzdg7,16,1df3831d90526178,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(55,'b7kbzdg7,16,1df3831d90526178,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(56,'b7kbzdg7,17,9d47d238a9ef76b6,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(57,'b7kbzdg7,17,9d47d238a9ef76b6,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(58,'b7kbzdg7,17,9d47d238a9ef76b6,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(59,'b7kbzdg7,18,df41207d1b341c80,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(60,'b7kbzdg7,18,df41207d1b341c80,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(61,'b7kbzdg7,18,df41207d1b341c80,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(62,'b7kbzdg7,19,edc9fe683e050b26,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(63,'b7kbzdg7,19,edc9fe683e050b26,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(64,'b7kbzdg7,19,edc9fe683e050b26,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(65,'b7kbzdg7,20,c98f05882ca3af09,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(66,'b7kbzdg7,20,c98f05882ca3af09,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(67,'b7kbzdg7,20,c98f05882ca3af09,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(68,'b7kbzdg7,21,b86e9e8beb22e892,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(69,'b7kbzdg7,21,b86e9e8beb22e892,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(70,'b7kbzdg7,21,b86e9e8beb22e892,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(71,'b7kbzdg7,21,b86e9e8beb22e892,4,assistant_study,Survey,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(72,'b7kbzdg7,22,7279e2f2678b10b9,0,,InitializeParticipant,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(73,'b7kbzdg7,22,7279e2f2678b10b9,1,assistant_study,Consent,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(74,'b7kbzdg7,22,7279e2f2678b10b9,2,assistant_study,Instructions,1798894871,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(75,'b7kbzdg7,23,d79899bd503a2ac2,0,,InitializeParticipant,1798894871,1,0,0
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
',1,'p-d3272bb283e8',1,'120','','2027-01-02 13:01:10.345649',NULL,NULL,5,'[]','ucdxs67l','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(2,'gAR9lC4=
',1,'p-252e15cb77a7',2,'120','','2027-01-02 13:01:10.394183',NULL,NULL,5,'[]','b1519673e8d6de78','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(3,'gAR9lC4=
',1,'p-77143820d36f',3,'140','','2027-01-02 13:01:10.433581',NULL,NULL,5,'[]','361df1cdbe965d6b','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(4,'gAR9lC4=
',1,'p-eff0b6be700c',4,'140','','2027-01-02 13:01:10.471405',NULL,NULL,5,'[]','6c901d1aeef1c8a2','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(5,'gAR9lC4=
',1,'p-4ba61ca7436f',5,'40','','2027-01-02 13:01:10.522874',NULL,NULL,5,'[]','01c9038f946dc31f','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(6,'gAR9lC4=
',1,'p-249d3fd145bb',6,'120','','2027-01-02 13:01:10.561338',NULL,NULL,5,'[]','831e267c7c81385c','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(7,'gAR9lC4=
',1,'p-49d07db2a228',7,'120','','2027-01-02 13:01:10.599759',NULL,NULL,5,'[]','8c26f9137e801d8a','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(8,'gAR9lC4=
',1,'p-28e3c8108fbe',8,'100','','2027-01-02 13:01:10.638419',NULL,NULL,5,'[]','96546faf137e8ecb','b7kbzdg7',1,1798894870,1798894870,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(9,'gAR9lC4=
',1,'p-7c31e2921b60',9,'100','','2027-01-02 13:01:11.083668',NULL,NULL,5,'[]','ec86eeaf48f13850','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(10,'gAR9lC4=
',1,'p-07f252467808',10,'140','','2027-01-02 13:01:11.124938',NULL,NULL,5,'[]','c33368d02e4f0a30','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(11,'gAR9lC4=
',1,'p-485bf586c2e6',11,'100','','2027-01-02 13:01:11.163225',NULL,NULL,5,'[]','6cffb9c611c47157','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(12,'gAR9lC4=
',1,'p-c60068ab3d8b',12,'160','','2027-01-02 13:01:11.229988',NULL,NULL,5,'[]','a3ca3de7549a7353','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(13,'gAR9lC4=
',1,'p-54af8ede8d62',13,'0','','2027-01-02 13:01:11.287101',NULL,NULL,1,'[]','9232b915945cfce6','b7kbzdg7',1,1798894871,1798894871,0,'Consent','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(14,'gAR9lC4=
',1,'p-ef28d306b042',14,'0','','2027-01-02 13:01:11.295444',NULL,NULL,5,'[]','a35de591780c36ac','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(15,'gAR9lC4=
',1,'p-6ca9c2ce29b6',15,'0','','2027-01-02 13:01:11.305716',NULL,NULL,2,'[]','3b380da0335c562e','b7kbzdg7',1,1798894871,1798894871,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(16,'gAR9lC4=
',1,'p-6219039c63c1',16,'0','','2027-01-02 13:01:11.317358',NULL,NULL,2,'[]','1df3831d90526178','b7kbzdg7',1,1798894871,1798894871,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(17,'gAR9lC4=
',1,'p-2c1ce9f12117',17,'0','','2027-01-02 13:01:11.335258',NULL,NULL,5,'[]','9d47d238a9ef76b6','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(18,'gAR9lC4=
',1,'p-a7396ed2fdef',18,'0','','2027-01-02 13:01:11.352648',NULL,NULL,3,'[]','df41207d1b341c80','b7kbzdg7',1,1798894871,1798894871,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(19,'gAR9lC4=
',1,'p-8121654d2039',19,'0','','2027-01-02 13:01:11.367791',NULL,NULL,3,'[]','edc9fe683e050b26','b7kbzdg7',1,1798894871,1798894871,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(20,'gAR9lC4=
',1,'p-14a1f9e7a188',20,'0','','2027-01-02 13:01:11.387806',NULL,NULL,4,'[]','c98f05882ca3af09','b7kbzdg7',1,1798894871,1798894871,0,'Survey','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(21,'gAR9lC4=
',1,'p-008645998768',21,'140','','2027-01-02 13:01:11.445348',NULL,NULL,5,'[]','b86e9e8beb22e892','b7kbzdg7',1,1798894871,1798894871,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(22,'gAR9lC4=
',1,'p-470c4ed6c396',22,'0','','2027-01-02 13:01:11.507103',NULL,NULL,3,'[]','7279e2f2678b10b9','b7kbzdg7',1,1798894871,1798894871,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(23,'gAR9lC4=
',1,'preview',23,'0','','2027-01-02 13:01:11.537320',NULL,NULL,3,'[]','d79899bd503a2ac2','b7kbzdg7',1,1798894871,1798894871,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(24,'gAR9lC4=
',1,NULL,24,'0','',NULL,NULL,NULL,0,'[]','d98881de47351553','b7kbzdg7',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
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
','gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
','','b7kbzdg7',NULL,NULL,0,1,NULL,'',0,NULL,'zajeheno',0,'assistant_study','1',24,1.79889487025617074962e+09);
CREATE TABLE otree_taskqueuemessage (
	id INTEGER NOT NULL, 
	method VARCHAR(50), 
	kwargs_json TEXT, 
	epoch_time INTEGER, 
	PRIMARY KEY (id)
);
CREATE UNIQUE INDEX ix_otree_session_code ON otree_session (code);
CREATE INDEX ix_otree_session_archived ON otree_session (archived);
CREATE INDEX ix_otree_session__anonymous_code ON otree_session (_anonymous_code);
CREATE UNIQUE INDEX ix_otree_participant_code ON otree_participant (code);
CREATE INDEX ix_otree_participant__index_in_pages ON otree_participant (_index_in_pages);
CREATE INDEX ix_otree_participant_visited ON otree_participant (visited);
CREATE INDEX ix_assistant_study_subsession_round_number ON assistant_study_subsession (round_number);
CREATE INDEX ix_assistant_study_group_id_in_subsession ON assistant_study_group (id_in_subsession);
CREATE INDEX ix_assistant_study_group_round_number ON assistant_study_group (round_number);
CREATE INDEX ix_assistant_study_player_id_in_group ON assistant_study_player (id_in_group);
CREATE INDEX player_by_participant ON assistant_study_player (participant_id);
CREATE INDEX player_by_prolific_id ON assistant_study_player (prolific_id);
CREATE INDEX ix_assistant_study_player_round_number ON assistant_study_player (round_number);
CREATE UNIQUE INDEX paid_once ON assistant_study_player (prolific_id) WHERE kind = 'paid';
CREATE INDEX unused_slots ON assistant_study_player (session_id, id) WHERE kind IS NULL;
COMMIT;
