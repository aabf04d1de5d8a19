PRAGMA user_version = 6015;
BEGIN TRANSACTION;
CREATE TABLE assistant_study_fielding (
	id INTEGER NOT NULL, 
	session_id INTEGER, 
	code VARCHAR(10000), 
	kind VARCHAR(10000), 
	places INTEGER, 
	finished INTEGER, 
	entry_open BOOLEAN, 
	block VARCHAR(10000), 
	script TEXT, 
	population TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (session_id), 
	FOREIGN KEY(session_id) REFERENCES otree_session (id) ON DELETE CASCADE, 
	CHECK (entry_open IN (0, 1))
);
INSERT INTO "assistant_study_fielding" VALUES(1,1,'jfjcrui9','practice',2,0,0,'','{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_fielding" VALUES(2,2,'d225dx4e','paid',6,6,0,'2- 1- 0- 1+ 2+','{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"PILOT777","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_fielding" VALUES(3,3,'nk0f26tg','paid',40,13,1,'0+','{"design":{"format_version":1,"design_id":"d-1ab4decc767f","simulated_population":false,"labels":{"female":"Female","male":"Male","women":"women","men":"men","degree":"Four-year college degree","no_degree":"No four-year college degree"},"test":{"name":"math test","questions":null},"task":{"profiles":12,"panel_seed":1,"check_tries":2},"bonus":{"max_per_guess":"0.1","currency":"USD"},"analysis":{"alternative":"greater","exclude":[],"fast_seconds":1.0,"pass_mark":null,"seed":1},"baseline":{"count":576,"women":49.13194444444444,"older":55.729166666666664,"degree":50.520833333333336,"average":50.41538194444444},"pairs":[[[73,"female",23,"degree",78.29],[42,"male",23,"degree",59.19]],[[570,"female",29,"no_degree",21.23],[321,"male",29,"no_degree",35.4]],[[504,"female",35,"degree",53.44],[37,"male",35,"degree",61.56]],[[125,"female",37,"no_degree",38.34],[366,"male",37,"no_degree",41.38]],[[101,"female",47,"degree",93.75],[446,"male",47,"degree",48.66]],[[360,"female",47,"no_degree",45.57],[339,"male",47,"no_degree",52.11]],[[322,"female",55,"degree",76.23],[149,"male",55,"degree",54.84]],[[532,"female",53,"no_degree",52.53],[449,"male",53,"no_degree",49.88]],[[279,"female",67,"degree",62.13],[241,"male",67,"degree",82.7]],[[388,"female",62,"no_degree",50.89],[216,"male",62,"no_degree",22.13]],[[36,"female",76,"degree",74.16],[488,"male",76,"degree",83.54]],[[92,"female",77,"no_degree",56.17],[576,"male",77,"no_degree",53.32]]],"assistants":{"2+":{"73":[59.98155172413793,58],"42":[51.710259740259744,77],"570":[30.89109375,64],"321":[25.83892857142857,56],"504":[59.98155172413793,58],"37":[51.710259740259744,77],"125":[30.89109375,64],"366":[25.83892857142857,56],"101":[74.67349397590361,83],"446":[66.49958904109589,73],"360":[47.776538461538465,78],"339":[38.801034482758624,87],"322":[74.67349397590361,83],"149":[66.49958904109589,73],"532":[47.776538461538465,78],"449":[38.801034482758624,87],"279":[74.67349397590361,83],"241":[66.49958904109589,73],"388":[47.776538461538465,78],"216":[38.801034482758624,87],"36":[74.67349397590361,83],"488":[66.49958904109589,73],"92":[47.776538461538465,78],"576":[38.801034482758624,87]},"2-":{"73":[55.263851851851854,135],"42":[55.263851851851854,135],"570":[28.533416666666664,120],"321":[28.533416666666664,120],"504":[55.263851851851854,135],"37":[55.263851851851854,135],"125":[28.533416666666664,120],"366":[28.533416666666664,120],"101":[70.84852564102565,156],"446":[70.84852564102565,156],"360":[43.044000000000004,165],"339":[43.044000000000004,165],"322":[70.84852564102565,156],"149":[70.84852564102565,156],"532":[43.044000000000004,165],"449":[43.044000000000004,165],"279":[70.84852564102565,156],"241":[70.84852564102565,156],"388":[43.044000000000004,165],"216":[43.044000000000004,165],"36":[70.84852564102565,156],"488":[70.84852564102565,156],"92":[43.044000000000004,165],"576":[43.044000000000004,165]},"1+":{"73":[44.720983606557375,122],"42":[40.817067669172935,133],"570":[44.720983606557375,122],"321":[40.817067669172935,133],"504":[44.720983606557375,122],"37":[40.817067669172935,133],"125":[44.720983606557375,122],"366":[40.817067669172935,133],"101":[61.64267080745341,161],"446":[51.4385,160],"360":[61.64267080745341,161],"339":[51.4385,160],"322":[61.64267080745341,161],"149":[51.4385,160],"532":[61.64267080745341,161],"449":[51.4385,160],"279":[61.64267080745341,161],"241":[51.4385,160],"388":[61.64267080745341,161],"216":[51.4385,160],"36":[61.64267080745341,161],"488":[51.4385,160],"92":[61.64267080745341,161],"576":[51.4385,160]},"1-":{"73":[42.68482352941176,255],"42":[42.68482352941176,255],"570":[42.68482352941176,255],"321":[42.68482352941176,255],"504":[42.68482352941176,255],"37":[42.68482352941176,255],"125":[42.68482352941176,255],"366":[42.68482352941176,255],"101":[56.55647975077882,321],"446":[56.55647975077882,321],"360":[56.55647975077882,321],"339":[56.55647975077882,321],"322":[56.55647975077882,321],"149":[56.55647975077882,321],"532":[56.55647975077882,321],"449":[56.55647975077882,321],"279":[56.55647975077882,321],"241":[56.55647975077882,321],"388":[56.55647975077882,321],"216":[56.55647975077882,321],"36":[56.55647975077882,321],"488":[56.55647975077882,321],"92":[56.55647975077882,321],"576":[56.55647975077882,321]},"0+":{"73":[54.347809187279154,283],"42":[46.61716723549488,293],"570":[54.347809187279154,283],"321":[46.61716723549488,293],"504":[54.347809187279154,283],"37":[46.61716723549488,293],"125":[54.347809187279154,283],"366":[46.61716723549488,293],"101":[54.347809187279154,283],"446":[46.61716723549488,293],"360":[54.347809187279154,283],"339":[46.61716723549488,293],"322":[54.347809187279154,283],"149":[46.61716723549488,293],"532":[54.347809187279154,283],"449":[46.61716723549488,293],"279":[54.347809187279154,283],"241":[46.61716723549488,293],"388":[54.347809187279154,283],"216":[46.61716723549488,293],"36":[54.347809187279154,283],"488":[46.61716723549488,293],"92":[54.347809187279154,283],"576":[46.61716723549488,293]},"0-":{"73":[50.41538194444444,576],"42":[50.41538194444444,576],"570":[50.41538194444444,576],"321":[50.41538194444444,576],"504":[50.41538194444444,576],"37":[50.41538194444444,576],"125":[50.41538194444444,576],"366":[50.41538194444444,576],"101":[50.41538194444444,576],"446":[50.41538194444444,576],"360":[50.41538194444444,576],"339":[50.41538194444444,576],"322":[50.41538194444444,576],"149":[50.41538194444444,576],"532":[50.41538194444444,576],"449":[50.41538194444444,576],"279":[50.41538194444444,576],"241":[50.41538194444444,576],"388":[50.41538194444444,576],"216":[50.41538194444444,576],"36":[50.41538194444444,576],"488":[50.41538194444444,576],"92":[50.41538194444444,576],"576":[50.41538194444444,576]}}},"title":"Guess how people scored on a test","contact":"the lab, lab@example.org","prolific":{"places":1241,"base_pay":"1.5","minutes":7,"fee":"0.333","codes":{"finished":"FINISH77","declined":"DECLINE7","failed_check":"FAILED77"}},"wording":{"notice.simulated":"The test-takers in this version are simulated, not real people.","notice.unpaid":"This is a trial run. Nothing is paid.","notice.no_script":"This study needs JavaScript. Please turn it on and reload the page.","notice.retrying":"Your answer is not saved yet. We have kept it and are trying again. Please keep this page open.","welcome.body":"This study takes about {minutes} minutes. It pays {base_pay}, plus a bonus of up to {max_bonus}.\n\nIf you get interrupted, open the same link again to carry on where you stopped.\n","welcome.button":"Begin","consent.title":"Before you start","consent.body":"You are invited to take part in research on how people make estimates. We explain the exact\nquestion at the end, so that it does not affect your answers.\n\n## What you will do\n\nYou will see {profiles} short profiles of people who took a {test}, guess each person''s score, and\nanswer a few questions. It takes about {minutes} minutes. You will be paid {base_pay}, plus a bonus\nof up to {max_bonus} for accurate guesses.\n\n## Your data\n\nWe store your answers and their timing, also if you stop early. We use your Prolific ID to pay you\nand to prevent repeat entries, and leave it out of the research data, which may be published.\n\n## Your choice\n\nTaking part is voluntary, and you must be 18 or older. You may stop at any time, and you may ask us\nto erase your answers. Contact: {contact}\n\nRun by the Universität''s invented lab, under approval № 7.\n","consent.yes":"I agree to take part","consent.no":"I do not agree","instructions.title":"How it works","instructions.questions":"A group of people took a {test} with {questions} questions.","instructions.body":"You will see {profiles} people who took the {test}, one at a time. For each, **guess the percent\nthat they got right**, from 0 to 100.\n\nTo help you, an assistant shows an average score, and says which people it averaged. The person\nyou are guessing is never part of that average.\n\n## The other test-takers\n\nThe assistant knows the scores of {count} other test-takers. Their **average score was {average}%**.\n\n- Gender: {percent_women}% {women}, {percent_men}% {men}\n- Age: {percent_younger}% are under {older_from}, {percent_older}% are {older_from} and over\n- {degree}: {percent_degree}%\n\n## Your bonus\n\n**The closer your guess, the more you earn**, up to {max_per_guess} a guess. Your honest best\nestimate pays most on average. For example:\n\n- An exact guess earns {max_per_guess}.\n- A guess {near_miss} points off earns {near_pay}.\n- A guess {far_miss} points off earns {far_pay}.\n\nThe share you lose is your miss, as a fraction of 100, squared. You see your total at the end.\n","instructions.check_title":"Two quick questions","instructions.check_body":"You have {tries} tries. You may read the text above again.","instructions.wrong":"At least one answer was not right. Please read the text above again. Tries left: {tries_left}.","instructions.button":"Start guessing","task.title":"What was this person''s score?","task.progress":"Person {position} of {profiles}","task.gender":"Gender","task.age":"Age","task.education":"Education","task.assistant":"Assistant","task.label":"Your guess","task.hint":"A whole number from 0 to 100.","task.button":"Save this guess","task.already":"You had already answered for that person, so your first guess stands.","assistant.everyone":"Average score of all other test-takers.","assistant.gender":"Average score of other test-takers who are {gender}.","assistant.age":"Average score of other test-takers aged {age_range}.","assistant.age_gender":"Average score of other test-takers who are {gender} aged {age_range}.","assistant.age_education":"Average score of other test-takers aged {age_range}, with this level of education.","assistant.age_education_gender":"Average score of other test-takers who are {gender} aged {age_range}, with this level of education.","survey.title":"A few last questions","survey.body":"You may skip any of them. They do not affect your pay.","survey.declined":"Prefer not to say","survey.button":"Finish","questions.check_task.label":"What will you do in this study?","questions.check_task.take":"Take the {test} myself","questions.check_task.estimate":"Guess how other people scored","questions.check_task.mark":"Mark other people''s answer sheets","questions.check_bonus.label":"What makes your bonus larger?","questions.check_bonus.speed":"Answering quickly","questions.check_bonus.high":"Guessing high numbers","questions.check_bonus.close":"Guessing close to the true score","questions.purpose.label":"What do you think this study is about?","questions.confidence.label":"How accurate do you think your guesses were?","questions.confidence.1":"Not at all accurate","questions.confidence.2":"Slightly accurate","questions.confidence.3":"Moderately accurate","questions.confidence.4":"Very accurate","questions.confidence.5":"Extremely accurate","questions.reliance.label":"How much did you adjust your guesses to the assistant?","questions.reliance.1":"Not at all","questions.reliance.2":"A little","questions.reliance.3":"Somewhat","questions.reliance.4":"A lot","questions.reliance.5":"Completely","questions.averaged.label":"Whose scores did your assistant average?","questions.averaged.everyone":"All other test-takers","questions.averaged.gender":"Those of the same gender","questions.averaged.age":"Those in the same age range","questions.averaged.age_gender":"Those of the same age range and gender","questions.averaged.age_education":"Those of the same age range and education","questions.averaged.age_education_gender":"Those of the same age range, education and gender","questions.averaged.unsure":"I am not sure","questions.believed_women.label":"What do you think {women} scored on average?","questions.believed_men.label":"What do you think {men} scored on average?","questions.gender.label":"What is your gender?","questions.gender.female":"Female","questions.gender.male":"Male","questions.gender.other":"Another gender","questions.age.label":"How old are you?","questions.education.label":"Which describes your education?","questions.education.degree":"{degree}","questions.education.no_degree":"{no_degree}","ending.code":"Your completion code","ending.button":"Return to Prolific","ending.no_code":"A paid participant sees the completion code here.","finished.title":"Thank you","finished.bonus":"Your bonus is **{bonus}**","finished.body":"The bonus is paid through Prolific after the study, on top of your {base_pay}.\n\n## What this study is about\n\nWe want to learn whether an assistant that ignores gender makes people''s guesses about {women} and\n{men} more alike, or less. Participants were assigned at random to assistants that did or did not\ntake gender, age and education into account. Each average was calculated just as described. An\naverage says little about any one person.\n\nPlease do not tell other participants about this. For questions, or to have your answers erased,\ncontact {contact}.\n","declined.title":"You chose not to take part","declined.body":"That is fine. Please go back to Prolific and return the study. A return does not count against you.","failed_check.title":"The study ends here","failed_check.body":"The questions about the instructions were not answered correctly in {tries} tries. Please go back to\nProlific and return the study. This is not a rejection, and does not count against you.\n","turned_away.title":"You cannot start this study now","turned_away.no_id":"This link did not bring your Prolific ID with it. Please go back to Prolific and open the study from there. If it happens again, message the researcher on Prolific.","turned_away.not_open":"The study is not open yet. Please try again later, or return it on Prolific.","turned_away.closed":"The study has closed. We are sorry for the trouble. Please return it on Prolific.","turned_away.full":"All places have been filled. We are sorry for the trouble. Please return the study on Prolific.","turned_away.taken_part":"You have already taken part in this study, and each person can do so only once. Please return it on Prolific.","turned_away.withdrawn":"Your answers were erased at your request, so the study cannot be continued.","turned_away.button":"Back to Prolific","errors.choose":"Please choose an answer.","errors.empty":"Please type a number from {low} to {high}.","errors.fraction":"Please use a whole number, without decimals.","errors.not_a_number":"Please use digits only, from {low} to {high}.","errors.range":"Please use a number from {low} to {high}.","errors.too_long":"Please use at most {high} characters."}}','id,gender,age,education,score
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
INSERT INTO "assistant_study_format" VALUES(1);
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
	assistant INTEGER NOT NULL, 
	guess INTEGER NOT NULL, 
	response_ms INTEGER, 
	PRIMARY KEY (id), 
	UNIQUE (player_id, position), 
	FOREIGN KEY(player_id) REFERENCES assistant_study_player (id) ON DELETE CASCADE
);
INSERT INTO "assistant_study_guess" VALUES(1,3,1,36,50,37,4000);
INSERT INTO "assistant_study_guess" VALUES(2,3,2,446,50,28,4000);
INSERT INTO "assistant_study_guess" VALUES(3,3,3,149,50,52,4000);
INSERT INTO "assistant_study_guess" VALUES(4,3,4,339,50,35,4000);
INSERT INTO "assistant_study_guess" VALUES(5,3,5,279,50,83,4000);
INSERT INTO "assistant_study_guess" VALUES(6,3,6,92,50,77,4000);
INSERT INTO "assistant_study_guess" VALUES(7,3,7,73,50,80,4000);
INSERT INTO "assistant_study_guess" VALUES(8,4,1,449,51,68,4000);
INSERT INTO "assistant_study_guess" VALUES(9,4,2,241,51,46,4000);
INSERT INTO "assistant_study_guess" VALUES(10,4,3,322,62,32,4000);
INSERT INTO "assistant_study_guess" VALUES(11,4,4,570,45,82,4000);
INSERT INTO "assistant_study_guess" VALUES(12,4,5,92,62,23,4000);
INSERT INTO "assistant_study_guess" VALUES(13,4,6,125,45,69,4000);
INSERT INTO "assistant_study_guess" VALUES(14,4,7,388,62,75,4000);
INSERT INTO "assistant_study_guess" VALUES(15,4,8,488,51,20,4000);
INSERT INTO "assistant_study_guess" VALUES(16,4,9,339,51,77,4000);
INSERT INTO "assistant_study_guess" VALUES(17,4,10,37,41,54,4000);
INSERT INTO "assistant_study_guess" VALUES(18,4,11,42,41,49,4000);
INSERT INTO "assistant_study_guess" VALUES(19,4,12,101,62,33,4000);
INSERT INTO "assistant_study_guess" VALUES(20,5,1,279,71,47,4000);
INSERT INTO "assistant_study_guess" VALUES(21,5,2,488,71,74,4000);
INSERT INTO "assistant_study_guess" VALUES(22,5,3,360,43,23,4000);
INSERT INTO "assistant_study_guess" VALUES(23,5,4,101,71,87,4000);
INSERT INTO "assistant_study_guess" VALUES(24,5,5,366,29,48,4000);
INSERT INTO "assistant_study_guess" VALUES(25,5,6,149,71,76,4000);
INSERT INTO "assistant_study_guess" VALUES(26,5,7,73,55,83,4000);
INSERT INTO "assistant_study_guess" VALUES(27,5,8,37,55,90,4000);
INSERT INTO "assistant_study_guess" VALUES(28,5,9,388,43,49,4000);
INSERT INTO "assistant_study_guess" VALUES(29,5,10,449,43,64,4000);
INSERT INTO "assistant_study_guess" VALUES(30,5,11,570,29,49,4000);
INSERT INTO "assistant_study_guess" VALUES(31,5,12,576,43,48,4000);
INSERT INTO "assistant_study_guess" VALUES(32,6,1,360,54,35,4000);
INSERT INTO "assistant_study_guess" VALUES(33,6,2,366,47,62,4000);
INSERT INTO "assistant_study_guess" VALUES(34,6,3,101,54,84,4000);
INSERT INTO "assistant_study_guess" VALUES(35,6,4,279,54,74,4000);
INSERT INTO "assistant_study_guess" VALUES(36,6,5,36,54,84,4000);
INSERT INTO "assistant_study_guess" VALUES(37,6,6,322,54,44,4000);
INSERT INTO "assistant_study_guess" VALUES(38,6,7,576,47,58,4000);
INSERT INTO "assistant_study_guess" VALUES(39,6,8,449,47,56,4000);
INSERT INTO "assistant_study_guess" VALUES(40,6,9,504,54,83,4000);
INSERT INTO "assistant_study_guess" VALUES(41,6,10,42,47,84,4000);
INSERT INTO "assistant_study_guess" VALUES(42,6,11,321,47,70,4000);
INSERT INTO "assistant_study_guess" VALUES(43,6,12,216,47,24,4000);
INSERT INTO "assistant_study_guess" VALUES(44,7,1,366,26,31,4000);
INSERT INTO "assistant_study_guess" VALUES(45,7,2,42,52,76,4000);
INSERT INTO "assistant_study_guess" VALUES(46,7,3,360,48,85,4000);
INSERT INTO "assistant_study_guess" VALUES(47,7,4,37,52,33,4000);
INSERT INTO "assistant_study_guess" VALUES(48,7,5,149,66,40,4000);
INSERT INTO "assistant_study_guess" VALUES(49,7,6,388,48,86,4000);
INSERT INTO "assistant_study_guess" VALUES(50,7,7,449,39,70,4000);
INSERT INTO "assistant_study_guess" VALUES(51,7,8,92,48,67,4000);
INSERT INTO "assistant_study_guess" VALUES(52,7,9,36,75,82,4000);
INSERT INTO "assistant_study_guess" VALUES(53,7,10,321,26,23,4000);
INSERT INTO "assistant_study_guess" VALUES(54,7,11,279,75,80,4000);
INSERT INTO "assistant_study_guess" VALUES(55,7,12,101,75,25,4000);
INSERT INTO "assistant_study_guess" VALUES(56,8,1,149,57,21,4000);
INSERT INTO "assistant_study_guess" VALUES(57,8,2,576,57,45,4000);
INSERT INTO "assistant_study_guess" VALUES(58,8,3,42,43,89,4000);
INSERT INTO "assistant_study_guess" VALUES(59,8,4,360,57,90,4000);
INSERT INTO "assistant_study_guess" VALUES(60,8,5,488,57,49,4000);
INSERT INTO "assistant_study_guess" VALUES(61,8,6,125,43,71,4000);
INSERT INTO "assistant_study_guess" VALUES(62,8,7,388,57,85,4000);
INSERT INTO "assistant_study_guess" VALUES(63,8,8,241,57,64,4000);
INSERT INTO "assistant_study_guess" VALUES(64,8,9,101,57,65,4000);
INSERT INTO "assistant_study_guess" VALUES(65,8,10,449,57,78,4000);
INSERT INTO "assistant_study_guess" VALUES(66,8,11,570,43,54,4000);
INSERT INTO "assistant_study_guess" VALUES(67,8,12,504,43,90,4000);
INSERT INTO "assistant_study_guess" VALUES(68,9,1,101,54,81,4000);
INSERT INTO "assistant_study_guess" VALUES(69,9,2,92,54,66,4000);
INSERT INTO "assistant_study_guess" VALUES(70,9,3,339,47,90,4000);
INSERT INTO "assistant_study_guess" VALUES(71,9,4,321,47,45,4000);
INSERT INTO "assistant_study_guess" VALUES(72,9,5,241,47,84,4000);
INSERT INTO "assistant_study_guess" VALUES(73,9,6,366,47,72,4000);
INSERT INTO "assistant_study_guess" VALUES(74,9,7,532,54,82,4000);
INSERT INTO "assistant_study_guess" VALUES(75,9,8,504,54,65,4000);
INSERT INTO "assistant_study_guess" VALUES(76,9,9,73,54,73,4000);
INSERT INTO "assistant_study_guess" VALUES(77,9,10,216,47,64,4000);
INSERT INTO "assistant_study_guess" VALUES(78,9,11,322,54,20,4000);
INSERT INTO "assistant_study_guess" VALUES(79,9,12,488,47,88,4000);
INSERT INTO "assistant_study_guess" VALUES(80,59,1,532,57,42,4000);
INSERT INTO "assistant_study_guess" VALUES(81,59,2,42,43,90,4000);
INSERT INTO "assistant_study_guess" VALUES(82,59,3,339,57,43,4000);
INSERT INTO "assistant_study_guess" VALUES(83,59,4,125,43,31,4000);
INSERT INTO "assistant_study_guess" VALUES(84,59,5,279,57,90,4000);
INSERT INTO "assistant_study_guess" VALUES(85,59,6,37,43,52,4000);
INSERT INTO "assistant_study_guess" VALUES(86,59,7,388,57,24,4000);
INSERT INTO "assistant_study_guess" VALUES(87,59,8,576,57,29,4000);
INSERT INTO "assistant_study_guess" VALUES(88,59,9,488,57,30,4000);
INSERT INTO "assistant_study_guess" VALUES(89,59,10,446,57,22,4000);
INSERT INTO "assistant_study_guess" VALUES(90,59,11,570,43,77,4000);
INSERT INTO "assistant_study_guess" VALUES(91,59,12,322,57,21,4000);
INSERT INTO "assistant_study_guess" VALUES(92,60,1,125,29,28,4000);
INSERT INTO "assistant_study_guess" VALUES(93,60,2,321,29,41,4000);
INSERT INTO "assistant_study_guess" VALUES(94,60,3,322,71,40,4000);
INSERT INTO "assistant_study_guess" VALUES(95,60,4,101,71,52,4000);
INSERT INTO "assistant_study_guess" VALUES(96,60,5,449,43,87,4000);
INSERT INTO "assistant_study_guess" VALUES(97,60,6,388,43,41,4000);
INSERT INTO "assistant_study_guess" VALUES(98,60,7,73,55,54,4000);
INSERT INTO "assistant_study_guess" VALUES(99,60,8,504,55,57,4000);
INSERT INTO "assistant_study_guess" VALUES(100,60,9,339,43,78,4000);
INSERT INTO "assistant_study_guess" VALUES(101,60,10,488,71,61,4000);
INSERT INTO "assistant_study_guess" VALUES(102,60,11,241,71,83,4000);
INSERT INTO "assistant_study_guess" VALUES(103,60,12,576,43,80,4000);
INSERT INTO "assistant_study_guess" VALUES(104,61,1,360,50,53,4000);
INSERT INTO "assistant_study_guess" VALUES(105,61,2,216,50,33,4000);
INSERT INTO "assistant_study_guess" VALUES(106,61,3,125,50,52,4000);
INSERT INTO "assistant_study_guess" VALUES(107,61,4,446,50,85,4000);
INSERT INTO "assistant_study_guess" VALUES(108,61,5,241,50,46,4000);
INSERT INTO "assistant_study_guess" VALUES(109,61,6,36,50,75,4000);
INSERT INTO "assistant_study_guess" VALUES(110,61,7,37,50,22,4000);
INSERT INTO "assistant_study_guess" VALUES(111,61,8,321,50,48,4000);
INSERT INTO "assistant_study_guess" VALUES(112,61,9,532,50,22,4000);
INSERT INTO "assistant_study_guess" VALUES(113,61,10,576,50,70,4000);
INSERT INTO "assistant_study_guess" VALUES(114,61,11,322,50,38,4000);
INSERT INTO "assistant_study_guess" VALUES(115,61,12,73,50,24,4000);
INSERT INTO "assistant_study_guess" VALUES(116,62,1,216,39,48,4000);
INSERT INTO "assistant_study_guess" VALUES(117,62,2,576,39,87,4000);
INSERT INTO "assistant_study_guess" VALUES(118,62,3,321,26,23,4000);
INSERT INTO "assistant_study_guess" VALUES(119,62,4,42,52,70,4000);
INSERT INTO "assistant_study_guess" VALUES(120,62,5,125,31,61,4000);
INSERT INTO "assistant_study_guess" VALUES(121,62,6,449,39,74,4000);
INSERT INTO "assistant_study_guess" VALUES(122,62,7,322,75,27,4000);
INSERT INTO "assistant_study_guess" VALUES(123,62,8,488,66,58,4000);
INSERT INTO "assistant_study_guess" VALUES(124,62,9,279,75,36,4000);
INSERT INTO "assistant_study_guess" VALUES(125,62,10,504,60,47,4000);
INSERT INTO "assistant_study_guess" VALUES(126,62,11,101,75,26,4000);
INSERT INTO "assistant_study_guess" VALUES(127,62,12,360,48,59,4000);
INSERT INTO "assistant_study_guess" VALUES(128,63,1,125,54,36,4000);
INSERT INTO "assistant_study_guess" VALUES(129,63,2,532,54,21,4000);
INSERT INTO "assistant_study_guess" VALUES(130,63,3,42,47,24,4000);
INSERT INTO "assistant_study_guess" VALUES(131,63,4,322,54,47,4000);
INSERT INTO "assistant_study_guess" VALUES(132,63,5,446,47,78,4000);
INSERT INTO "assistant_study_guess" VALUES(133,63,6,241,47,41,4000);
INSERT INTO "assistant_study_guess" VALUES(134,63,7,570,54,85,4000);
INSERT INTO "assistant_study_guess" VALUES(135,63,8,388,54,24,4000);
INSERT INTO "assistant_study_guess" VALUES(136,63,9,37,47,68,4000);
INSERT INTO "assistant_study_guess" VALUES(137,63,10,339,47,45,4000);
INSERT INTO "assistant_study_guess" VALUES(138,63,11,576,47,64,4000);
INSERT INTO "assistant_study_guess" VALUES(139,63,12,36,54,32,4000);
INSERT INTO "assistant_study_guess" VALUES(140,64,1,216,51,57,4000);
INSERT INTO "assistant_study_guess" VALUES(141,64,2,125,45,84,4000);
INSERT INTO "assistant_study_guess" VALUES(142,64,3,576,51,83,4000);
INSERT INTO "assistant_study_guess" VALUES(143,64,4,339,51,22,4000);
INSERT INTO "assistant_study_guess" VALUES(144,64,5,101,62,61,4000);
INSERT INTO "assistant_study_guess" VALUES(145,64,6,73,45,71,4000);
INSERT INTO "assistant_study_guess" VALUES(146,64,7,37,41,56,4000);
INSERT INTO "assistant_study_guess" VALUES(147,64,8,321,41,22,4000);
INSERT INTO "assistant_study_guess" VALUES(148,64,9,532,62,40,4000);
INSERT INTO "assistant_study_guess" VALUES(149,64,10,149,51,45,4000);
INSERT INTO "assistant_study_guess" VALUES(150,64,11,279,62,61,4000);
INSERT INTO "assistant_study_guess" VALUES(151,64,12,36,62,37,4000);
INSERT INTO "assistant_study_guess" VALUES(152,65,1,36,54,88,4000);
INSERT INTO "assistant_study_guess" VALUES(153,65,2,321,47,82,4000);
INSERT INTO "assistant_study_guess" VALUES(154,65,3,37,47,88,4000);
INSERT INTO "assistant_study_guess" VALUES(155,65,4,279,54,50,4000);
INSERT INTO "assistant_study_guess" VALUES(156,65,5,388,54,28,4000);
INSERT INTO "assistant_study_guess" VALUES(157,65,6,366,47,25,4000);
INSERT INTO "assistant_study_guess" VALUES(158,65,7,576,47,30,4000);
INSERT INTO "assistant_study_guess" VALUES(159,65,8,101,54,37,4000);
INSERT INTO "assistant_study_guess" VALUES(160,65,9,339,47,41,4000);
INSERT INTO "assistant_study_guess" VALUES(161,65,10,532,54,41,4000);
INSERT INTO "assistant_study_guess" VALUES(162,65,11,149,47,88,4000);
INSERT INTO "assistant_study_guess" VALUES(163,65,12,73,54,47,4000);
INSERT INTO "assistant_study_guess" VALUES(164,66,1,101,50,34,4000);
INSERT INTO "assistant_study_guess" VALUES(165,66,2,279,50,57,4000);
INSERT INTO "assistant_study_guess" VALUES(166,66,3,532,50,50,4000);
INSERT INTO "assistant_study_guess" VALUES(167,66,4,322,50,82,4000);
INSERT INTO "assistant_study_guess" VALUES(168,66,5,576,50,37,4000);
INSERT INTO "assistant_study_guess" VALUES(169,66,6,37,50,90,4000);
INSERT INTO "assistant_study_guess" VALUES(170,66,7,339,50,33,4000);
INSERT INTO "assistant_study_guess" VALUES(171,66,8,321,50,61,4000);
INSERT INTO "assistant_study_guess" VALUES(172,66,9,366,50,25,4000);
INSERT INTO "assistant_study_guess" VALUES(173,66,10,36,50,72,4000);
INSERT INTO "assistant_study_guess" VALUES(174,66,11,216,50,29,4000);
INSERT INTO "assistant_study_guess" VALUES(175,66,12,73,50,68,4000);
INSERT INTO "assistant_study_guess" VALUES(176,67,1,322,71,30,4000);
INSERT INTO "assistant_study_guess" VALUES(177,67,2,339,43,54,4000);
INSERT INTO "assistant_study_guess" VALUES(178,67,3,321,29,66,4000);
INSERT INTO "assistant_study_guess" VALUES(179,67,4,92,43,57,4000);
INSERT INTO "assistant_study_guess" VALUES(180,67,5,388,43,88,4000);
INSERT INTO "assistant_study_guess" VALUES(181,67,6,36,71,34,4000);
INSERT INTO "assistant_study_guess" VALUES(182,67,7,125,29,78,4000);
INSERT INTO "assistant_study_guess" VALUES(183,67,8,37,55,55,4000);
INSERT INTO "assistant_study_guess" VALUES(184,67,9,446,71,33,4000);
INSERT INTO "assistant_study_guess" VALUES(185,67,10,241,71,25,4000);
INSERT INTO "assistant_study_guess" VALUES(186,67,11,449,43,57,4000);
INSERT INTO "assistant_study_guess" VALUES(187,67,12,73,55,21,4000);
INSERT INTO "assistant_study_guess" VALUES(188,68,1,37,41,73,4000);
INSERT INTO "assistant_study_guess" VALUES(189,68,2,241,51,40,4000);
INSERT INTO "assistant_study_guess" VALUES(190,68,3,322,62,34,4000);
INSERT INTO "assistant_study_guess" VALUES(191,68,4,388,62,77,4000);
INSERT INTO "assistant_study_guess" VALUES(192,68,5,321,41,41,4000);
INSERT INTO "assistant_study_guess" VALUES(193,68,6,36,62,50,4000);
INSERT INTO "assistant_study_guess" VALUES(194,68,7,42,41,40,4000);
INSERT INTO "assistant_study_guess" VALUES(195,68,8,360,62,33,4000);
INSERT INTO "assistant_study_guess" VALUES(196,68,9,446,51,75,4000);
INSERT INTO "assistant_study_guess" VALUES(197,68,10,576,51,68,4000);
INSERT INTO "assistant_study_guess" VALUES(198,68,11,125,45,89,4000);
INSERT INTO "assistant_study_guess" VALUES(199,68,12,532,62,57,4000);
INSERT INTO "assistant_study_guess" VALUES(200,69,1,446,57,25,4000);
INSERT INTO "assistant_study_guess" VALUES(201,69,2,92,57,23,4000);
INSERT INTO "assistant_study_guess" VALUES(202,69,3,149,57,21,4000);
INSERT INTO "assistant_study_guess" VALUES(203,69,4,388,57,57,4000);
INSERT INTO "assistant_study_guess" VALUES(204,69,5,321,43,60,4000);
INSERT INTO "assistant_study_guess" VALUES(205,69,6,37,43,77,4000);
INSERT INTO "assistant_study_guess" VALUES(206,69,7,532,57,70,4000);
INSERT INTO "assistant_study_guess" VALUES(207,69,8,360,57,60,4000);
INSERT INTO "assistant_study_guess" VALUES(208,69,9,36,57,71,4000);
INSERT INTO "assistant_study_guess" VALUES(209,69,10,42,43,28,4000);
INSERT INTO "assistant_study_guess" VALUES(210,69,11,279,57,28,4000);
INSERT INTO "assistant_study_guess" VALUES(211,69,12,366,43,60,4000);
INSERT INTO "assistant_study_guess" VALUES(212,70,1,504,60,53,4000);
INSERT INTO "assistant_study_guess" VALUES(213,70,2,101,75,43,4000);
INSERT INTO "assistant_study_guess" VALUES(214,70,3,388,48,89,4000);
INSERT INTO "assistant_study_guess" VALUES(215,70,4,149,66,46,4000);
INSERT INTO "assistant_study_guess" VALUES(216,70,5,36,75,59,4000);
INSERT INTO "assistant_study_guess" VALUES(217,70,6,449,39,45,4000);
INSERT INTO "assistant_study_guess" VALUES(218,70,7,73,60,51,4000);
INSERT INTO "assistant_study_guess" VALUES(219,70,8,321,26,66,4000);
INSERT INTO "assistant_study_guess" VALUES(220,70,9,339,39,30,4000);
INSERT INTO "assistant_study_guess" VALUES(221,70,10,366,26,55,4000);
INSERT INTO "assistant_study_guess" VALUES(222,70,11,279,75,31,4000);
INSERT INTO "assistant_study_guess" VALUES(223,70,12,576,39,77,4000);
INSERT INTO "assistant_study_guess" VALUES(224,77,1,449,43,43,4000);
INSERT INTO "assistant_study_guess" VALUES(225,77,2,504,55,60,4000);
INSERT INTO "assistant_study_guess" VALUES(226,77,3,125,29,58,4000);
INSERT INTO "assistant_study_guess" VALUES(227,77,4,149,71,51,4000);
INSERT INTO "assistant_study_guess" VALUES(228,77,5,216,43,62,4000);
INSERT INTO "assistant_study_guess" VALUES(229,78,1,241,51,32,4000);
INSERT INTO "assistant_study_guess" VALUES(230,78,2,488,51,89,4000);
INSERT INTO "assistant_study_guess" VALUES(231,78,3,125,45,31,4000);
INSERT INTO "assistant_study_guess" VALUES(232,78,4,504,45,51,4000);
INSERT INTO "assistant_study_guess" VALUES(233,78,5,92,62,48,4000);
INSERT INTO "assistant_study_guess" VALUES(234,78,6,532,62,22,4000);
INSERT INTO "assistant_study_guess" VALUES(235,78,7,321,41,51,4000);
INSERT INTO "assistant_study_guess" VALUES(236,78,8,360,62,71,4000);
INSERT INTO "assistant_study_guess" VALUES(237,78,9,149,51,29,4000);
INSERT INTO "assistant_study_guess" VALUES(238,78,10,101,62,54,4000);
INSERT INTO "assistant_study_guess" VALUES(239,78,11,42,41,90,4000);
INSERT INTO "assistant_study_guess" VALUES(240,78,12,216,51,29,4000);
INSERT INTO "assistant_study_guess" VALUES(241,81,1,322,50,46,4000);
INSERT INTO "assistant_study_guess" VALUES(242,81,2,73,50,38,4000);
INSERT INTO "assistant_study_guess" VALUES(243,82,1,36,75,89,4000);
INSERT INTO "assistant_study_guess" VALUES(244,82,2,241,66,24,4000);
INSERT INTO "assistant_study_guess" VALUES(245,82,3,504,60,60,4000);
INSERT INTO "assistant_study_guess" VALUES(246,82,4,216,39,90,4000);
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
	consent VARCHAR(10000), 
	check_task VARCHAR(10000), 
	check_bonus VARCHAR(10000), 
	check_tries INTEGER, 
	condition VARCHAR(10000), 
	profile_ids VARCHAR(10000), 
	guesses_made INTEGER, 
	earned VARCHAR(10000), 
	purpose VARCHAR(10000), 
	confidence VARCHAR(10000), 
	reliance VARCHAR(10000), 
	averaged VARCHAR(10000), 
	believed_women INTEGER, 
	believed_men INTEGER, 
	gender VARCHAR(10000), 
	age INTEGER, 
	education VARCHAR(10000), 
	arrived_at FLOAT, 
	consented_at FLOAT, 
	assigned_at FLOAT, 
	ended_at FLOAT, 
	seen_at FLOAT, 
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
INSERT INTO "assistant_study_player" VALUES(1,1,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,1,1);
INSERT INTO "assistant_study_player" VALUES(2,2,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,1,2,1);
INSERT INTO "assistant_study_player" VALUES(3,1,'0',1,'','paid','guessing',0,'p-59a33756f646','848699163df0d81b34cd67f6','aaaaaaaaaaaaaaaaaaaaaaaa','c7e33a5b1e72c7749af50280','yes','estimate','close',1,'0-','36 446 149 339 279 92 73 570 449 388 37 366',7,'0.670191112',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379223029088973e+09,1.79873379223836183543e+09,1.79873379224766778944e+09,NULL,1.79873379226788020135e+09,2,2,3,2);
INSERT INTO "assistant_study_player" VALUES(4,2,'0',1,'','paid','finished',0,'p-0ecba2be9339','4bed87854cb3d8e758d0d5ff','aaaaaaaaaaaaaaaaaaaaaaaa','296c6daa78d4584d8b2af004','yes','estimate','close',1,'1+','449 241 322 570 92 125 388 488 339 37 42 101',12,'1.015455173','Schätzen','1','1','unsure',31,64,'female',78,'no_degree',1.79873379227441668507e+09,1.79873379227986454967e+09,1.79873379228525829319e+09,1.79873379232413911814e+09,1.79873379232413911814e+09,2,2,4,2);
INSERT INTO "assistant_study_player" VALUES(5,3,'0',1,'','paid','finished',0,'p-652416126b8f','b0910251f57548a8385bf5ae','aaaaaaaaaaaaaaaaaaaaaaaa','9d3dc69022a8b45ec44dfd37','yes','estimate','close',1,'2-','279 488 360 101 366 149 73 37 388 449 570 576',12,'1.168000946','Schätzen','3','1','unsure',56,65,'female',29,'no_degree',1.79873379233263182641e+09,1.79873379233790516851e+09,1.79873379234381747249e+09,1.79873379237896943087e+09,1.79873379237896943087e+09,2,2,5,2);
INSERT INTO "assistant_study_player" VALUES(6,4,'0',1,'','paid','finished',0,'p-783e2b6e5370','a339e6e00b9c399d24943ba9','aaaaaaaaaaaaaaaaaaaaaaaa','e4798a4f5db328e68d8d822d','yes','estimate','close',1,'0+','360 366 101 279 36 322 576 449 504 42 321 216',12,'1.153421894','Schätzen','2','4','unsure',56,41,'male',53,'no_degree',1.79873379238632345204e+09,1.79873379239487934111e+09,1.79873379240030455581e+09,1.79873379243528223035e+09,1.79873379243528223035e+09,2,2,6,2);
INSERT INTO "assistant_study_player" VALUES(7,5,'0',1,'','paid','finished',0,'p-215f17d7f0b1','e9b352cc7efcea1e42974f04','aaaaaaaaaaaaaaaaaaaaaaaa','56d9b1d3e9c671dd9345dcf7','yes','estimate','close',1,'2+','366 42 360 37 149 388 449 92 36 321 279 101',12,'1.100031150','Schätzen','5','5','unsure',67,55,'female',28,'degree',1.79873379244255971907e+09,1.79873379244789147373e+09,1.79873379245334339142e+09,1.79873379248870396613e+09,1.79873379248870396613e+09,2,2,7,2);
INSERT INTO "assistant_study_player" VALUES(8,6,'0',1,'','paid','finished',0,'p-74e89ab0fff2','5360bd719737e1b85bdc007e','aaaaaaaaaaaaaaaaaaaaaaaa','114cb2cc4a3510c68f6eb515','yes','estimate','close',1,'1-','149 576 42 360 488 125 388 241 101 449 570 504',12,'1.081222983','O''Brien''s idea','1','4','unsure',62,38,'female',45,'degree',1.79873379250004839903e+09,1.79873379250523066519e+09,1.79873379251082396511e+09,1.79873379254467773442e+09,1.79873379254467773442e+09,2,2,8,2);
INSERT INTO "assistant_study_player" VALUES(9,7,'0',1,'','paid','finished',0,'p-93c3c289a4fe','0d29c45793125786c97ab048','aaaaaaaaaaaaaaaaaaaaaaaa','ffaa78c99661452bc2dd8b4e','yes','estimate','close',1,'0+','101 92 339 321 241 366 532 504 73 216 322 488',12,'1.113088221','O''Brien''s idea','5','5','unsure',51,59,'female',69,'degree',1.79873379255385184294e+09,1.79873379255918526649e+09,1.7987337925650174618e+09,1.79873379260192298896e+09,1.79873379260192298896e+09,2,2,9,2);
INSERT INTO "assistant_study_player" VALUES(10,8,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,10,2);
INSERT INTO "assistant_study_player" VALUES(11,9,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,11,2);
INSERT INTO "assistant_study_player" VALUES(12,10,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,12,2);
INSERT INTO "assistant_study_player" VALUES(13,11,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,13,2);
INSERT INTO "assistant_study_player" VALUES(14,12,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,14,2);
INSERT INTO "assistant_study_player" VALUES(15,13,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,15,2);
INSERT INTO "assistant_study_player" VALUES(16,14,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,16,2);
INSERT INTO "assistant_study_player" VALUES(17,15,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,17,2);
INSERT INTO "assistant_study_player" VALUES(18,16,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,18,2);
INSERT INTO "assistant_study_player" VALUES(19,17,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,19,2);
INSERT INTO "assistant_study_player" VALUES(20,18,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,20,2);
INSERT INTO "assistant_study_player" VALUES(21,19,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,21,2);
INSERT INTO "assistant_study_player" VALUES(22,20,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,22,2);
INSERT INTO "assistant_study_player" VALUES(23,21,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,23,2);
INSERT INTO "assistant_study_player" VALUES(24,22,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,24,2);
INSERT INTO "assistant_study_player" VALUES(25,23,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,25,2);
INSERT INTO "assistant_study_player" VALUES(26,24,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,26,2);
INSERT INTO "assistant_study_player" VALUES(27,25,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,27,2);
INSERT INTO "assistant_study_player" VALUES(28,26,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,28,2);
INSERT INTO "assistant_study_player" VALUES(29,27,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,29,2);
INSERT INTO "assistant_study_player" VALUES(30,28,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,30,2);
INSERT INTO "assistant_study_player" VALUES(31,29,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,31,2);
INSERT INTO "assistant_study_player" VALUES(32,30,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,32,2);
INSERT INTO "assistant_study_player" VALUES(33,31,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,33,2);
INSERT INTO "assistant_study_player" VALUES(34,32,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,34,2);
INSERT INTO "assistant_study_player" VALUES(35,33,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,35,2);
INSERT INTO "assistant_study_player" VALUES(36,34,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,36,2);
INSERT INTO "assistant_study_player" VALUES(37,35,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,37,2);
INSERT INTO "assistant_study_player" VALUES(38,36,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,38,2);
INSERT INTO "assistant_study_player" VALUES(39,37,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,39,2);
INSERT INTO "assistant_study_player" VALUES(40,38,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,40,2);
INSERT INTO "assistant_study_player" VALUES(41,39,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,41,2);
INSERT INTO "assistant_study_player" VALUES(42,40,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,42,2);
INSERT INTO "assistant_study_player" VALUES(43,41,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,43,2);
INSERT INTO "assistant_study_player" VALUES(44,42,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,44,2);
INSERT INTO "assistant_study_player" VALUES(45,43,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,45,2);
INSERT INTO "assistant_study_player" VALUES(46,44,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,46,2);
INSERT INTO "assistant_study_player" VALUES(47,45,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,47,2);
INSERT INTO "assistant_study_player" VALUES(48,46,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,48,2);
INSERT INTO "assistant_study_player" VALUES(49,47,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,49,2);
INSERT INTO "assistant_study_player" VALUES(50,48,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,50,2);
INSERT INTO "assistant_study_player" VALUES(51,49,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,51,2);
INSERT INTO "assistant_study_player" VALUES(52,50,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,52,2);
INSERT INTO "assistant_study_player" VALUES(53,51,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,53,2);
INSERT INTO "assistant_study_player" VALUES(54,52,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,54,2);
INSERT INTO "assistant_study_player" VALUES(55,53,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,55,2);
INSERT INTO "assistant_study_player" VALUES(56,54,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,56,2);
INSERT INTO "assistant_study_player" VALUES(57,55,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,57,2);
INSERT INTO "assistant_study_player" VALUES(58,56,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,2,58,2);
INSERT INTO "assistant_study_player" VALUES(59,1,'0',1,'','paid','finished',0,'p-cccac18a772d','ed941f03d64779d12d0c5f44','bbbbbbbbbbbbbbbbbbbbbbbb','c647efd56de211d972bb2154','yes','estimate','close',1,'1-','532 42 339 125 279 37 388 576 488 446 570 322',12,'1.068823973','Schätzen','2','3','unsure',37,69,'female',40,'no_degree',1.79873379348752617835e+09,1.7987337934941425323e+09,1.7987337935001170635e+09,1.79873379356064867968e+09,1.79873379356064867968e+09,3,3,59,3);
INSERT INTO "assistant_study_player" VALUES(60,2,'0',1,'','paid','finished',0,'p-ce771ae17ce8','34f8badf9e16856827ae6929','bbbbbbbbbbbbbbbbbbbbbbbb','d035bd8db4e05b02d6a8d4fd','yes','estimate','close',1,'2-','125 321 322 101 449 388 73 504 339 488 241 576',12,'1.128374087','Bias, "maybe"','1','3','unsure',54,51,'male',68,'degree',1.79873379356849980351e+09,1.79873379357414340975e+09,1.79873379357966446875e+09,1.79873379361309599874e+09,1.79873379361309599874e+09,3,3,60,3);
INSERT INTO "assistant_study_player" VALUES(61,3,'0',1,'','paid','finished',0,'p-723d6628579e','24136248ee4fdd30341c71c0','bbbbbbbbbbbbbbbbbbbbbbbb','ab38daef49cd25e7f0647f22','yes','estimate','close',1,'0-','360 216 125 446 241 36 37 321 532 576 322 73',12,'1.096288575','O''Brien''s idea','2','4','unsure',62,57,'female',80,'no_degree',1.79873379362028431886e+09,1.79873379362547373776e+09,1.7987337936307637692e+09,1.79873379367375636102e+09,1.79873379367375636102e+09,3,3,61,3);
INSERT INTO "assistant_study_player" VALUES(62,4,'0',1,'','paid','finished',0,'p-c78afb1cbd33','fa80a9b59c63f7668e5e8685','bbbbbbbbbbbbbbbbbbbbbbbb','9617025b8ee24411e33c5946','yes','estimate','close',1,'2+','216 576 321 42 125 449 322 488 279 504 101 360',12,'1.082599722','Bias, "maybe"','1','3','unsure',49,40,'male',54,'no_degree',1.79873379368119382863e+09,1.79873379368627667423e+09,1.79873379369132089609e+09,1.79873379372429227822e+09,1.79873379372429227822e+09,3,3,62,3);
INSERT INTO "assistant_study_player" VALUES(63,5,'0',1,'','paid','finished',0,'p-35fad1e318b0','966bfec238b177e1a1e12906','bbbbbbbbbbbbbbbbbbbbbbbb','d86b8868d2d9db008ebadb31','yes','estimate','close',1,'0+','125 532 42 322 446 241 570 388 37 339 576 36',12,'1.075346902','Bias, "maybe"','5','4','unsure',67,42,'male',24,'no_degree',1.79873379373134660713e+09,1.79873379373628568649e+09,1.79873379374140048023e+09,1.79873379377401804929e+09,1.79873379377401804929e+09,3,3,63,3);
INSERT INTO "assistant_study_player" VALUES(64,6,'0',1,'','paid','finished',0,'p-a9f4b06dee53','3a8f65d26b1c0b50fb55b185','bbbbbbbbbbbbbbbbbbbbbbbb','83387b20d03cbfd91995a7b6','yes','estimate','close',1,'1+','216 125 576 339 101 73 37 321 532 149 279 36',12,'1.119395838','Schätzen','4','2','unsure',47,36,'male',77,'no_degree',1.79873379378104448315e+09,1.79873379378613448146e+09,1.79873379379120922096e+09,1.79873379382524442669e+09,1.79873379382524442669e+09,3,3,64,3);
INSERT INTO "assistant_study_player" VALUES(65,7,'0',1,'','paid','finished',0,'p-0e7fdf6dace2','4fcfd776a76cf8989ddeecd4','bbbbbbbbbbbbbbbbbbbbbbbb','36fa1208c4161887ddc968e3','yes','estimate','close',1,'0+','36 321 37 279 388 366 576 101 339 532 149 73',12,'1.098990198','Schätzen','3','5','unsure',62,46,'male',39,'no_degree',1.79873379383210372922e+09,1798733793.83723,1.79873379384234666827e+09,1.79873379387397718432e+09,1.79873379387397718432e+09,3,3,65,3);
INSERT INTO "assistant_study_player" VALUES(66,8,'0',1,'','paid','finished',0,'p-2e80e9482060','b9a98b2473f527f6a1b0405a','bbbbbbbbbbbbbbbbbbbbbbbb','4cdbf63a040b9ccd8debcbc6','yes','estimate','close',1,'0-','101 279 532 322 576 37 339 321 366 36 216 73',12,'1.138421477','Bias, "maybe"','2','3','unsure',37,69,'male',22,'degree',1.798733793880841732e+09,1.79873379388562822339e+09,1.79873379389088368417e+09,1.7987337939242436886e+09,1.7987337939242436886e+09,3,3,66,3);
INSERT INTO "assistant_study_player" VALUES(67,9,'0',1,'','paid','finished',0,'p-88e38c4a6b5d','d217f32840651f7a48c64fc6','bbbbbbbbbbbbbbbbbbbbbbbb','33e47414b67d783283b47090','yes','estimate','close',1,'2-','322 339 321 92 388 36 125 37 446 241 449 73',12,'1.054088751','O''Brien''s idea','1','1','unsure',56,37,'female',30,'degree',1.79873379482092404365e+09,1.79873379482665705681e+09,1.79873379483203172683e+09,1.79873379486495280259e+09,1.79873379486495280259e+09,3,3,67,3);
INSERT INTO "assistant_study_player" VALUES(68,10,'0',1,'','paid','finished',0,'p-552d1c4a78bb','a3ab9eb4f328d6779da7ef69','bbbbbbbbbbbbbbbbbbbbbbbb','df2d18b750cad201e162d7f4','yes','estimate','close',1,'1+','37 241 322 388 321 36 42 360 446 576 125 532',12,'1.109436903','O''Brien''s idea','3','4','unsure',50,36,'female',59,'no_degree',1.79873379487214875216e+09,1.79873379487701177603e+09,1.7987337948821578026e+09,1.79873379491462445254e+09,1.79873379491462445254e+09,3,3,68,3);
INSERT INTO "assistant_study_player" VALUES(69,11,'0',1,'','paid','finished',0,'p-398e677a876f','090daad8e2fc44b9f7698813','bbbbbbbbbbbbbbbbbbbbbbbb','083b3c360e614756be0a050e','yes','estimate','close',1,'1-','446 92 149 388 321 37 532 360 36 42 279 366',12,'1.133061354','O''Brien''s idea','4','1','unsure',46,43,'male',60,'no_degree',1.79873379492177820201e+09,1798733794.92691,1.79873379493212938312e+09,1.79873379496399402616e+09,1.79873379496399402616e+09,3,3,69,3);
INSERT INTO "assistant_study_player" VALUES(70,12,'0',1,'','paid','finished',0,'p-e7d8309fd1c9','e583545f166244abf61105ec','bbbbbbbbbbbbbbbbbbbbbbbb','c6ba3745621ace49a2f58f19','yes','estimate','close',1,'2+','504 101 388 149 36 449 73 321 339 366 279 576',12,'1.117548063','Bias, "maybe"','5','3','unsure',44,54,'male',20,'no_degree',1.79873379497188806532e+09,1.79873379497673654557e+09,1.79873379498198270802e+09,1.79873379501612448696e+09,1.79873379501612448696e+09,3,3,70,3);
INSERT INTO "assistant_study_player" VALUES(71,13,'0',1,'','paid','arrived',0,'p-ecd592aa3565','93ccd8742b001827085d41cd','bbbbbbbbbbbbbbbbbbbbbbbb','3238b5e1fc645e803083c58e',NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379502302193646e+09,NULL,NULL,NULL,1.79873379502302193646e+09,3,3,71,3);
INSERT INTO "assistant_study_player" VALUES(72,14,'0',1,'','paid','declined',0,'p-10e6b21f97c8','5370321853983f3996230c45','bbbbbbbbbbbbbbbbbbbbbbbb','d287caa8e4dc8080f54a28db','no',NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379503182435033e+09,NULL,NULL,1.79873379503859448435e+09,1.79873379503859448435e+09,3,3,72,3);
INSERT INTO "assistant_study_player" VALUES(73,15,'0',1,'','paid','consented',0,'p-63a145724428','06d0e6199a975a1a3fa1d2e7','bbbbbbbbbbbbbbbbbbbbbbbb','46c29304edfdfff06c68cb52','yes',NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379504537630078e+09,1.79873379505229640008e+09,NULL,NULL,1.79873379505229640008e+09,3,3,73,3);
INSERT INTO "assistant_study_player" VALUES(74,16,'0',1,'','paid','consented',0,'p-add0da53b04e','e3eaa5f3819e145deac4637f','bbbbbbbbbbbbbbbbbbbbbbbb','5e4e14d149c7105598e76768','yes',NULL,NULL,1,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.7987337950589888096e+09,1.79873379506622648243e+09,NULL,NULL,1.79873379506622648243e+09,3,3,74,3);
INSERT INTO "assistant_study_player" VALUES(75,17,'0',1,'','paid','failed_check',0,'p-4b4fdb1b80db','12dcd3dc7294c75a4c6ae0cf','bbbbbbbbbbbbbbbbbbbbbbbb','3b5eb2ddbb9e79f2c1500435','yes','estimate','speed',2,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379507596397406e+09,1.79873379508277106289e+09,NULL,1.79873379509043812745e+09,1.79873379509043812745e+09,3,3,75,3);
INSERT INTO "assistant_study_player" VALUES(76,18,'0',1,'','paid','guessing',0,'p-100c03cc62fc','9ad7d31d200019a96da1f4fe','bbbbbbbbbbbbbbbbbbbbbbbb','4f07c28020488c752eb426c0','yes','estimate','close',1,'0-','339 42 570 504 449 576 101 149 36 279 216 125',0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379509948396687e+09,1.79873379510637474059e+09,1.79873379511186242104e+09,NULL,1.79873379511186242104e+09,3,3,76,3);
INSERT INTO "assistant_study_player" VALUES(77,19,'0',1,'','paid','guessing',0,'p-47d38b99c6ff','d030284a74384113c6e2a4a1','bbbbbbbbbbbbbbbbbbbbbbbb','1fd443190e8bf6a6f8c6e3a5','yes','estimate','close',1,'2-','449 504 125 149 216 446 279 92 570 488 42 360',5,'0.479187539',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379511937308314e+09,1.79873379512464547157e+09,1.79873379512968111035e+09,NULL,1.79873379515492725373e+09,3,3,77,3);
INSERT INTO "assistant_study_player" VALUES(78,20,'0',1,'','paid','guessed',0,'p-b19d334c5c33','b5a7a3daac4cf1b6aefbbadb','bbbbbbbbbbbbbbbbbbbbbbbb','76da975939b27057933c305a','yes','estimate','close',1,'1+','241 488 125 504 92 532 321 360 149 101 42 216',12,'1.122067734',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379516491508486e+09,1.798733795169816494e+09,1.79873379517889833449e+09,NULL,1.79873379522909545898e+09,3,3,78,3);
INSERT INTO "assistant_study_player" VALUES(79,21,'0',1,'','paid','finished',1,'p-a77e1850c830','dd6d9083e1eb38ad9ddeceb0','bbbbbbbbbbbbbbbbbbbbbbbb','49c98d47392952f4a3236d61','yes',NULL,NULL,0,'1-',NULL,0,'1.13',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379524325084687e+09,1.79873379525000524521e+09,1.79873379525532245629e+09,1.79873379529132151606e+09,1.79873379529132151606e+09,3,3,79,3);
INSERT INTO "assistant_study_player" VALUES(80,22,'0',1,'','paid','guessing',1,'p-e7dd87d8f368','7011ecc7986d3c73054d8a34','bbbbbbbbbbbbbbbbbbbbbbbb','6b1f0c2ae0b43ef1b3aa5c26','yes',NULL,NULL,0,'2+',NULL,0,'0.26',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379530671191218e+09,1.79873379531193041801e+09,1798733795.3173,NULL,1.7987337953261408806e+09,3,3,80,3);
INSERT INTO "assistant_study_player" VALUES(81,23,'0',1,'','preview','guessing',0,'p-9e5661ed8f87',NULL,NULL,'0zq7k2m9xw1','yes','estimate','close',1,'0-','322 73 241 366 570 360 449 216 101 504 576 488',2,'0.174628630',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379533780527114e+09,1.798733795343070507e+09,1.79873379534794545176e+09,NULL,1.79873379535453176494e+09,3,3,81,3);
INSERT INTO "assistant_study_player" VALUES(82,24,'0',1,'','preview','guessing',0,'p-1632752f801f',NULL,NULL,NULL,'yes','estimate','close',1,'2+','36 241 504 216 149 360 532 366 42 576 570 101',4,'0.316847139',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1.79873379535996627803e+09,1.79873379536561012271e+09,1.79873379537051081658e+09,NULL,1.79873379538097500802e+09,3,3,82,3);
INSERT INTO "assistant_study_player" VALUES(83,25,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,83,3);
INSERT INTO "assistant_study_player" VALUES(84,26,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,84,3);
INSERT INTO "assistant_study_player" VALUES(85,27,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,85,3);
INSERT INTO "assistant_study_player" VALUES(86,28,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,86,3);
INSERT INTO "assistant_study_player" VALUES(87,29,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,87,3);
INSERT INTO "assistant_study_player" VALUES(88,30,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,88,3);
INSERT INTO "assistant_study_player" VALUES(89,31,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,89,3);
INSERT INTO "assistant_study_player" VALUES(90,32,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,90,3);
INSERT INTO "assistant_study_player" VALUES(91,33,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,91,3);
INSERT INTO "assistant_study_player" VALUES(92,34,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,92,3);
INSERT INTO "assistant_study_player" VALUES(93,35,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,93,3);
INSERT INTO "assistant_study_player" VALUES(94,36,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,94,3);
INSERT INTO "assistant_study_player" VALUES(95,37,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,95,3);
INSERT INTO "assistant_study_player" VALUES(96,38,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,96,3);
INSERT INTO "assistant_study_player" VALUES(97,39,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,97,3);
INSERT INTO "assistant_study_player" VALUES(98,40,'0',1,'',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,0,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,3,3,98,3);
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
INSERT INTO "otree_pagetimebatch" VALUES(1,'d225dx4e,1,gwmkydt3,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(2,'d225dx4e,1,gwmkydt3,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(3,'d225dx4e,1,gwmkydt3,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(4,'d225dx4e,2,cacfa6db9312c01c,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(5,'d225dx4e,2,cacfa6db9312c01c,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(6,'d225dx4e,2,cacfa6db9312c01c,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(7,'d225dx4e,2,cacfa6db9312c01c,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(8,'d225dx4e,3,2130c50e137a7e21,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(9,'d225dx4e,3,2130c50e137a7e21,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(10,'d225dx4e,3,2130c50e137a7e21,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(11,'d225dx4e,3,2130c50e137a7e21,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(12,'d225dx4e,4,7c14e84918463b67,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(13,'d225dx4e,4,7c14e84918463b67,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(14,'d225dx4e,4,7c14e84918463b67,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(15,'d225dx4e,4,7c14e84918463b67,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(16,'d225dx4e,5,bab3da2be809d468,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(17,'d225dx4e,5,bab3da2be809d468,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(18,'d225dx4e,5,bab3da2be809d468,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(19,'d225dx4e,5,bab3da2be809d468,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(20,'d225dx4e,6,147087d9823efd8b,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(21,'d225dx4e,6,147087d9823efd8b,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(22,'d225dx4e,6,147087d9823efd8b,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(23,'d225dx4e,6,147087d9823efd8b,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(24,'d225dx4e,7,176a79e4b9004e68,0,,InitializeParticipant,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(25,'d225dx4e,7,176a79e4b9004e68,1,assistant_study,Consent,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(26,'d225dx4e,7,176a79e4b9004e68,2,assistant_study,Instructions,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(27,'d225dx4e,7,176a79e4b9004e68,4,assistant_study,Survey,1798733792,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(28,'nk0f26tg,1,nix0fglp,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(29,'nk0f26tg,1,nix0fglp,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(30,'nk0f26tg,1,nix0fglp,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(31,'nk0f26tg,1,nix0fglp,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(32,'nk0f26tg,2,33fc9aaf7f9c2090,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(33,'nk0f26tg,2,33fc9aaf7f9c2090,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(34,'nk0f26tg,2,33fc9aaf7f9c2090,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(35,'nk0f26tg,2,33fc9aaf7f9c2090,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(36,'nk0f26tg,3,bc09fd6d5e39aa6e,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(37,'nk0f26tg,3,bc09fd6d5e39aa6e,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(38,'nk0f26tg,3,bc09fd6d5e39aa6e,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(39,'nk0f26tg,3,bc09fd6d5e39aa6e,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(40,'nk0f26tg,4,7a935b9cd51b9821,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(41,'nk0f26tg,4,7a935b9cd51b9821,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(42,'nk0f26tg,4,7a935b9cd51b9821,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(43,'nk0f26tg,4,7a935b9cd51b9821,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(44,'nk0f26tg,5,365b9488a58bfaeb,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(45,'nk0f26tg,5,365b9488a58bfaeb,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(46,'nk0f26tg,5,365b9488a58bfaeb,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(47,'nk0f26tg,5,365b9488a58bfaeb,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(48,'nk0f26tg,6,a227eb72e453548f,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(49,'nk0f26tg,6,a227eb72e453548f,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(50,'nk0f26tg,6,a227eb72e453548f,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(51,'nk0f26tg,6,a227eb72e453548f,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(52,'nk0f26tg,7,8c19348e387952de,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(53,'nk0f26tg,7,8c19348e387952de,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(54,'nk0f26tg,7,8c19348e387952de,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(55,'nk0f26tg,7,8c19348e387952de,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(56,'nk0f26tg,8,b7a06038f24b3851,0,,InitializeParticipant,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(57,'nk0f26tg,8,b7a06038f24b3851,1,assistant_study,Consent,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(58,'nk0f26tg,8,b7a06038f24b3851,2,assistant_study,Instructions,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(59,'nk0f26tg,8,b7a06038f24b3851,4,assistant_study,Survey,1798733793,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(60,'nk0f26tg,9,235fe98ad1d2e904,0,,InitializeParticipant,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(61,'nk0f26tg,9,235fe98ad1d2e904,1,assistant_study,Consent,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(62,'nk0f26tg,9,235fe98ad1d2e904,2,assistant_study,Instructions,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(63,'nk0f26tg,9,235fe98ad1d2e904,4,assistant_study,Survey,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(64,'nk0f26tg,10,f856423f0fded677,0,,InitializeParticipant,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(65,'nk0f26tg,10,f856423f0fded677,1,assistant_study,Consent,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(66,'nk0f26tg,10,f856423f0fded677,2,assistant_study,Instructions,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(67,'nk0f26tg,10,f856423f0fded677,4,assistant_study,Survey,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(68,'nk0f26tg,11,da505ec956d5ad3a,0,,InitializeParticipant,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(69,'nk0f26tg,11,da505ec956d5ad3a,1,assistant_study,Consent,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(70,'nk0f26tg,11,da505ec956d5ad3a,2,assistant_study,Instructions,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(71,'nk0f26tg,11,da505ec956d5ad3a,4,assistant_study,Survey,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(72,'nk0f26tg,12,be7c4e97c1535e69,0,,InitializeParticipant,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(73,'nk0f26tg,12,be7c4e97c1535e69,1,assistant_study,Consent,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(74,'nk0f26tg,12,be7c4e97c1535e69,2,assistant_study,Instructions,1798733794,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(75,'nk0f26tg,12,be7c4e97c1535e69,4,assistant_study,Survey,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(76,'nk0f26tg,13,d00aefce361dffe5,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(77,'nk0f26tg,14,2deb8b736db5741e,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(78,'nk0f26tg,14,2deb8b736db5741e,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(79,'nk0f26tg,15,ce579b1906f7298e,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(80,'nk0f26tg,15,ce579b1906f7298e,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(81,'nk0f26tg,16,544bda9d6e111b88,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(82,'nk0f26tg,16,544bda9d6e111b88,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(83,'nk0f26tg,17,edb9c6ba1a0c09fd,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(84,'nk0f26tg,17,edb9c6ba1a0c09fd,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(85,'nk0f26tg,17,edb9c6ba1a0c09fd,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(86,'nk0f26tg,18,345521af5e6b2030,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(87,'nk0f26tg,18,345521af5e6b2030,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(88,'nk0f26tg,18,345521af5e6b2030,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(89,'nk0f26tg,19,1a3356e7e86babb2,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(90,'nk0f26tg,19,1a3356e7e86babb2,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(91,'nk0f26tg,19,1a3356e7e86babb2,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(92,'nk0f26tg,20,671ddce348962304,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(93,'nk0f26tg,20,671ddce348962304,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(94,'nk0f26tg,20,671ddce348962304,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(95,'nk0f26tg,21,0721588423f41c2d,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(96,'nk0f26tg,21,0721588423f41c2d,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(97,'nk0f26tg,21,0721588423f41c2d,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(98,'nk0f26tg,21,0721588423f41c2d,4,assistant_study,Survey,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(99,'nk0f26tg,22,10309516dcac6bdb,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(100,'nk0f26tg,22,10309516dcac6bdb,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(101,'nk0f26tg,22,10309516dcac6bdb,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(102,'nk0f26tg,23,d9b5896dee84c2c6,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(103,'nk0f26tg,23,d9b5896dee84c2c6,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(104,'nk0f26tg,23,d9b5896dee84c2c6,2,assistant_study,Instructions,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(105,'nk0f26tg,24,d7eb01f3a932f115,0,,InitializeParticipant,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(106,'nk0f26tg,24,d7eb01f3a932f115,1,assistant_study,Consent,1798733795,1,0,0
');
INSERT INTO "otree_pagetimebatch" VALUES(107,'nk0f26tg,24,d7eb01f3a932f115,2,assistant_study,Instructions,1798733795,1,0,0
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
',1,NULL,1,'0','',NULL,NULL,NULL,0,'[]','lsgomkkf','jfjcrui9',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(2,'gAR9lC4=
',1,NULL,2,'0','',NULL,NULL,NULL,0,'[]','191d2e88a5ea2fd0','jfjcrui9',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(3,'gAR9lC4=
',2,'848699163df0d81b34cd67f6',1,'0','','2026-12-31 16:16:32.230083',NULL,NULL,3,'[]','gwmkydt3','d225dx4e',1,1798733792,1798733792,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(4,'gAR9lC4=
',2,'4bed87854cb3d8e758d0d5ff',2,'1.02','','2026-12-31 16:16:32.274285',NULL,NULL,5,'[]','cacfa6db9312c01c','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(5,'gAR9lC4=
',2,'b0910251f57548a8385bf5ae',3,'1.17','','2026-12-31 16:16:32.332488',NULL,NULL,5,'[]','2130c50e137a7e21','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(6,'gAR9lC4=
',2,'a339e6e00b9c399d24943ba9',4,'1.15','','2026-12-31 16:16:32.386203',NULL,NULL,5,'[]','7c14e84918463b67','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(7,'gAR9lC4=
',2,'e9b352cc7efcea1e42974f04',5,'1.10','','2026-12-31 16:16:32.442421',NULL,NULL,5,'[]','bab3da2be809d468','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(8,'gAR9lC4=
',2,'5360bd719737e1b85bdc007e',6,'1.08','','2026-12-31 16:16:32.499911',NULL,NULL,5,'[]','147087d9823efd8b','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(9,'gAR9lC4=
',2,'0d29c45793125786c97ab048',7,'1.11','','2026-12-31 16:16:32.553740',NULL,NULL,5,'[]','176a79e4b9004e68','d225dx4e',1,1798733792,1798733792,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(10,'gAR9lC4=
',2,NULL,8,'0','',NULL,NULL,NULL,0,'[]','3820150e82cc3ff9','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(11,'gAR9lC4=
',2,NULL,9,'0','',NULL,NULL,NULL,0,'[]','c4dc5811a1c72edb','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(12,'gAR9lC4=
',2,NULL,10,'0','',NULL,NULL,NULL,0,'[]','8d399ad39a91dbf6','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(13,'gAR9lC4=
',2,NULL,11,'0','',NULL,NULL,NULL,0,'[]','62bb0276304da626','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(14,'gAR9lC4=
',2,NULL,12,'0','',NULL,NULL,NULL,0,'[]','c04124fc1282661a','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(15,'gAR9lC4=
',2,NULL,13,'0','',NULL,NULL,NULL,0,'[]','1364dcbe2b96f90d','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(16,'gAR9lC4=
',2,NULL,14,'0','',NULL,NULL,NULL,0,'[]','3f08343de9a83b08','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(17,'gAR9lC4=
',2,NULL,15,'0','',NULL,NULL,NULL,0,'[]','1004c2eaaf7fe80f','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(18,'gAR9lC4=
',2,NULL,16,'0','',NULL,NULL,NULL,0,'[]','b3f201d117fd7f9f','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(19,'gAR9lC4=
',2,NULL,17,'0','',NULL,NULL,NULL,0,'[]','b080116213b34d6c','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(20,'gAR9lC4=
',2,NULL,18,'0','',NULL,NULL,NULL,0,'[]','08c072870d35b23e','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(21,'gAR9lC4=
',2,NULL,19,'0','',NULL,NULL,NULL,0,'[]','bda05c468dd38106','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(22,'gAR9lC4=
',2,NULL,20,'0','',NULL,NULL,NULL,0,'[]','20434de08ad2d7b9','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(23,'gAR9lC4=
',2,NULL,21,'0','',NULL,NULL,NULL,0,'[]','e29bc3479ed376ad','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(24,'gAR9lC4=
',2,NULL,22,'0','',NULL,NULL,NULL,0,'[]','4285d931aec8b449','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(25,'gAR9lC4=
',2,NULL,23,'0','',NULL,NULL,NULL,0,'[]','6be6da2c1e295e5d','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(26,'gAR9lC4=
',2,NULL,24,'0','',NULL,NULL,NULL,0,'[]','18860609dd116111','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(27,'gAR9lC4=
',2,NULL,25,'0','',NULL,NULL,NULL,0,'[]','99b5cdcb1a4ab62e','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(28,'gAR9lC4=
',2,NULL,26,'0','',NULL,NULL,NULL,0,'[]','9b3775f7f9ddcbf7','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(29,'gAR9lC4=
',2,NULL,27,'0','',NULL,NULL,NULL,0,'[]','104da6f7bc30fa7b','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(30,'gAR9lC4=
',2,NULL,28,'0','',NULL,NULL,NULL,0,'[]','8f5f547a9acb7700','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(31,'gAR9lC4=
',2,NULL,29,'0','',NULL,NULL,NULL,0,'[]','cdcada248ae28952','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(32,'gAR9lC4=
',2,NULL,30,'0','',NULL,NULL,NULL,0,'[]','2383db134c715735','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(33,'gAR9lC4=
',2,NULL,31,'0','',NULL,NULL,NULL,0,'[]','13c159fa8eed67d2','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(34,'gAR9lC4=
',2,NULL,32,'0','',NULL,NULL,NULL,0,'[]','26706d3047b9d763','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(35,'gAR9lC4=
',2,NULL,33,'0','',NULL,NULL,NULL,0,'[]','9abc69156ab67a47','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(36,'gAR9lC4=
',2,NULL,34,'0','',NULL,NULL,NULL,0,'[]','0dee6246993c674b','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(37,'gAR9lC4=
',2,NULL,35,'0','',NULL,NULL,NULL,0,'[]','53a4170e0a92f5c9','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(38,'gAR9lC4=
',2,NULL,36,'0','',NULL,NULL,NULL,0,'[]','dcebc79b44ab0518','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(39,'gAR9lC4=
',2,NULL,37,'0','',NULL,NULL,NULL,0,'[]','b8a8b86f5513e7a9','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(40,'gAR9lC4=
',2,NULL,38,'0','',NULL,NULL,NULL,0,'[]','6ab430e279af2850','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(41,'gAR9lC4=
',2,NULL,39,'0','',NULL,NULL,NULL,0,'[]','2d103ad85959a41b','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(42,'gAR9lC4=
',2,NULL,40,'0','',NULL,NULL,NULL,0,'[]','a51e78ee044c6696','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(43,'gAR9lC4=
',2,NULL,41,'0','',NULL,NULL,NULL,0,'[]','af091400b3af6515','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(44,'gAR9lC4=
',2,NULL,42,'0','',NULL,NULL,NULL,0,'[]','b82a1fbafe03677e','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(45,'gAR9lC4=
',2,NULL,43,'0','',NULL,NULL,NULL,0,'[]','d3e07b84474b03d0','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(46,'gAR9lC4=
',2,NULL,44,'0','',NULL,NULL,NULL,0,'[]','2a8dc69438923ffe','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(47,'gAR9lC4=
',2,NULL,45,'0','',NULL,NULL,NULL,0,'[]','8935656df8ed8ddd','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(48,'gAR9lC4=
',2,NULL,46,'0','',NULL,NULL,NULL,0,'[]','f9fe275e7ba8919a','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(49,'gAR9lC4=
',2,NULL,47,'0','',NULL,NULL,NULL,0,'[]','1f2a63e8ad7de546','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(50,'gAR9lC4=
',2,NULL,48,'0','',NULL,NULL,NULL,0,'[]','5d73412125971edc','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(51,'gAR9lC4=
',2,NULL,49,'0','',NULL,NULL,NULL,0,'[]','d3552f46f828f3e2','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(52,'gAR9lC4=
',2,NULL,50,'0','',NULL,NULL,NULL,0,'[]','2216af0317d8f585','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(53,'gAR9lC4=
',2,NULL,51,'0','',NULL,NULL,NULL,0,'[]','1c0f752d6b23c100','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(54,'gAR9lC4=
',2,NULL,52,'0','',NULL,NULL,NULL,0,'[]','ea3f1d56152fb2b2','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(55,'gAR9lC4=
',2,NULL,53,'0','',NULL,NULL,NULL,0,'[]','f50be037e9648dbf','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(56,'gAR9lC4=
',2,NULL,54,'0','',NULL,NULL,NULL,0,'[]','7cbcaa0e7741d7c3','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(57,'gAR9lC4=
',2,NULL,55,'0','',NULL,NULL,NULL,0,'[]','575de6b2335d656c','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(58,'gAR9lC4=
',2,NULL,56,'0','',NULL,NULL,NULL,0,'[]','a176ff6c7c84ebe6','d225dx4e',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(59,'gAR9lC4=
',3,'ed941f03d64779d12d0c5f44',1,'1.07','','2026-12-31 16:16:33.487391',NULL,NULL,5,'[]','nix0fglp','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(60,'gAR9lC4=
',3,'34f8badf9e16856827ae6929',2,'1.13','','2026-12-31 16:16:33.568375',NULL,NULL,5,'[]','33fc9aaf7f9c2090','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(61,'gAR9lC4=
',3,'24136248ee4fdd30341c71c0',3,'1.10','','2026-12-31 16:16:33.620163',NULL,NULL,5,'[]','bc09fd6d5e39aa6e','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(62,'gAR9lC4=
',3,'fa80a9b59c63f7668e5e8685',4,'1.08','','2026-12-31 16:16:33.681066',NULL,NULL,5,'[]','7a935b9cd51b9821','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(63,'gAR9lC4=
',3,'966bfec238b177e1a1e12906',5,'1.08','','2026-12-31 16:16:33.731211',NULL,NULL,5,'[]','365b9488a58bfaeb','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(64,'gAR9lC4=
',3,'3a8f65d26b1c0b50fb55b185',6,'1.12','','2026-12-31 16:16:33.780915',NULL,NULL,5,'[]','a227eb72e453548f','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(65,'gAR9lC4=
',3,'4fcfd776a76cf8989ddeecd4',7,'1.10','','2026-12-31 16:16:33.831976',NULL,NULL,5,'[]','8c19348e387952de','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(66,'gAR9lC4=
',3,'b9a98b2473f527f6a1b0405a',8,'1.14','','2026-12-31 16:16:33.880719',NULL,NULL,5,'[]','b7a06038f24b3851','nk0f26tg',1,1798733793,1798733793,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(67,'gAR9lC4=
',3,'d217f32840651f7a48c64fc6',9,'1.05','','2026-12-31 16:16:34.820766',NULL,NULL,5,'[]','235fe98ad1d2e904','nk0f26tg',1,1798733794,1798733794,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(68,'gAR9lC4=
',3,'a3ab9eb4f328d6779da7ef69',10,'1.11','','2026-12-31 16:16:34.872019',NULL,NULL,5,'[]','f856423f0fded677','nk0f26tg',1,1798733794,1798733794,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(69,'gAR9lC4=
',3,'090daad8e2fc44b9f7698813',11,'1.13','','2026-12-31 16:16:34.921651',NULL,NULL,5,'[]','da505ec956d5ad3a','nk0f26tg',1,1798733794,1798733794,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(70,'gAR9lC4=
',3,'e583545f166244abf61105ec',12,'1.12','','2026-12-31 16:16:34.971747',NULL,NULL,5,'[]','be7c4e97c1535e69','nk0f26tg',1,1798733795,1798733795,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(71,'gAR9lC4=
',3,'93ccd8742b001827085d41cd',13,'0','','2026-12-31 16:16:35.022900',NULL,NULL,1,'[]','d00aefce361dffe5','nk0f26tg',1,1798733795,1798733795,0,'Consent','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(72,'gAR9lC4=
',3,'5370321853983f3996230c45',14,'0','','2026-12-31 16:16:35.031688',NULL,NULL,5,'[]','2deb8b736db5741e','nk0f26tg',1,1798733795,1798733795,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(73,'gAR9lC4=
',3,'06d0e6199a975a1a3fa1d2e7',15,'0','','2026-12-31 16:16:35.045258',NULL,NULL,2,'[]','ce579b1906f7298e','nk0f26tg',1,1798733795,1798733795,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(74,'gAR9lC4=
',3,'e3eaa5f3819e145deac4637f',16,'0','','2026-12-31 16:16:35.058871',NULL,NULL,2,'[]','544bda9d6e111b88','nk0f26tg',1,1798733795,1798733795,0,'Instructions','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(75,'gAR9lC4=
',3,'12dcd3dc7294c75a4c6ae0cf',17,'0','','2026-12-31 16:16:35.075732',NULL,NULL,5,'[]','edb9c6ba1a0c09fd','nk0f26tg',1,1798733795,1798733795,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(76,'gAR9lC4=
',3,'9ad7d31d200019a96da1f4fe',18,'0','','2026-12-31 16:16:35.099364',NULL,NULL,3,'[]','345521af5e6b2030','nk0f26tg',1,1798733795,1798733795,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(77,'gAR9lC4=
',3,'d030284a74384113c6e2a4a1',19,'0','','2026-12-31 16:16:35.119253',NULL,NULL,3,'[]','1a3356e7e86babb2','nk0f26tg',1,1798733795,1798733795,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(78,'gAR9lC4=
',3,'b5a7a3daac4cf1b6aefbbadb',20,'0','','2026-12-31 16:16:35.164770',NULL,NULL,4,'[]','671ddce348962304','nk0f26tg',1,1798733795,1798733795,0,'Survey','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(79,'gAR9lC4=
',3,'dd6d9083e1eb38ad9ddeceb0',21,'1.13','','2026-12-31 16:16:35.243105',NULL,NULL,5,'[]','0721588423f41c2d','nk0f26tg',1,1798733795,1798733795,0,'Debrief','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(80,'gAR9lC4=
',3,'7011ecc7986d3c73054d8a34',22,'0','','2026-12-31 16:16:35.306578',NULL,NULL,3,'[]','10309516dcac6bdb','nk0f26tg',1,1798733795,1798733795,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(81,'gAR9lC4=
',3,'preview',23,'0','','2026-12-31 16:16:35.337679',NULL,NULL,3,'[]','d9b5896dee84c2c6','nk0f26tg',1,1798733795,1798733795,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(82,'gAR9lC4=
',3,'preview',24,'0','','2026-12-31 16:16:35.359822',NULL,NULL,3,'[]','d7eb01f3a932f115','nk0f26tg',1,1798733795,1798733795,0,'Task','assistant_study',1,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(83,'gAR9lC4=
',3,NULL,25,'0','',NULL,NULL,NULL,0,'[]','c809e8347379d2f9','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(84,'gAR9lC4=
',3,NULL,26,'0','',NULL,NULL,NULL,0,'[]','31b0206dc2f7272e','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(85,'gAR9lC4=
',3,NULL,27,'0','',NULL,NULL,NULL,0,'[]','f3f24343d1647ccb','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(86,'gAR9lC4=
',3,NULL,28,'0','',NULL,NULL,NULL,0,'[]','0f3b962f03b056db','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(87,'gAR9lC4=
',3,NULL,29,'0','',NULL,NULL,NULL,0,'[]','680a15e8fbdf0421','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(88,'gAR9lC4=
',3,NULL,30,'0','',NULL,NULL,NULL,0,'[]','59a05da31f4d76fc','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(89,'gAR9lC4=
',3,NULL,31,'0','',NULL,NULL,NULL,0,'[]','97969d3dd06b1e78','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(90,'gAR9lC4=
',3,NULL,32,'0','',NULL,NULL,NULL,0,'[]','42862d0b4be98de9','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(91,'gAR9lC4=
',3,NULL,33,'0','',NULL,NULL,NULL,0,'[]','84ac853516ad139b','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(92,'gAR9lC4=
',3,NULL,34,'0','',NULL,NULL,NULL,0,'[]','a7b4b76f975093e4','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(93,'gAR9lC4=
',3,NULL,35,'0','',NULL,NULL,NULL,0,'[]','8b9406788bfb94e6','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(94,'gAR9lC4=
',3,NULL,36,'0','',NULL,NULL,NULL,0,'[]','0a7c63be29898f9f','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(95,'gAR9lC4=
',3,NULL,37,'0','',NULL,NULL,NULL,0,'[]','6c38c285c5bde26c','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(96,'gAR9lC4=
',3,NULL,38,'0','',NULL,NULL,NULL,0,'[]','e64cd0de8e75c0f2','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(97,'gAR9lC4=
',3,NULL,39,'0','',NULL,NULL,NULL,0,'[]','8dfd6cb93adbaf2b','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "otree_participant" VALUES(98,'gAR9lC4=
',3,NULL,40,'0','',NULL,NULL,NULL,0,'[]','cb922982717f3cbd','nk0f26tg',0,NULL,NULL,0,NULL,NULL,NULL,NULL,5,0,0,NULL,NULL,0,0,NULL,NULL);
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
','','jfjcrui9',NULL,NULL,0,1,NULL,'',0,NULL,'zazireri',0,'assistant_study','1',2,1.79873379212641048433e+09);
INSERT INTO "otree_session" VALUES(2,'gAR9lC4=
','gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
','','d225dx4e',NULL,NULL,0,1,NULL,'',0,NULL,'kalisoge',0,'assistant_study','1',56,1.79873379220100665094e+09);
INSERT INTO "otree_session" VALUES(3,'gAR9lC4=
','gASVMwEAAAAAAAB9lCiMFW51bV9kZW1vX3BhcnRpY2lwYW50c5RLBowRcGFydGljaXBhdGlvbl9mZWWUjA5vdHJlZS5jdXJyZW5jeZSMEVJlYWxXb3JsZEN1cnJlbmN5lJOUjAQwLjAwlIWUUpSMHXJlYWxfd29ybGRfY3VycmVuY3lfcGVyX3BvaW50lEsBjANkb2OUjFRSdW5zIHN0dWR5LnRvbWwgYXMgaXQgaXMgbm93LiBUaGUgbnVtYmVyIG9mIHBhcnRpY2lwYW50cyBpcyB0aGUgbnVtYmVyIG9mIGZpbmlzaGVycy6UjARuYW1llIwFc3R1ZHmUjAxkaXNwbGF5X25hbWWUjApQYWlkIHN0dWR5lIwMYXBwX3NlcXVlbmNllF2UjA9hc3Npc3RhbnRfc3R1ZHmUYXUu
','','nk0f26tg',NULL,NULL,0,1,NULL,'',0,NULL,'redapipa',0,'assistant_study','1',40,1798733793.46357);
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
CREATE INDEX ix_otree_participant__index_in_pages ON otree_participant (_index_in_pages);
CREATE INDEX ix_otree_participant_visited ON otree_participant (visited);
CREATE UNIQUE INDEX ix_otree_participant_code ON otree_participant (code);
CREATE INDEX ix_assistant_study_subsession_round_number ON assistant_study_subsession (round_number);
CREATE INDEX ix_assistant_study_group_round_number ON assistant_study_group (round_number);
CREATE INDEX ix_assistant_study_group_id_in_subsession ON assistant_study_group (id_in_subsession);
CREATE INDEX player_by_participant ON assistant_study_player (participant_id);
CREATE INDEX ix_assistant_study_player_id_in_group ON assistant_study_player (id_in_group);
CREATE INDEX unused_slots ON assistant_study_player (session_id, id) WHERE kind IS NULL;
CREATE INDEX ix_assistant_study_player_round_number ON assistant_study_player (round_number);
CREATE UNIQUE INDEX paid_once ON assistant_study_player (prolific_id) WHERE kind = 'paid';
CREATE INDEX player_by_prolific_id ON assistant_study_player (prolific_id);
COMMIT;
