BEGIN TRANSACTION;
CREATE TABLE boards (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	generator INTEGER NOT NULL, 
	seed BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	reroll INTEGER NOT NULL, 
	params TEXT NOT NULL, 
	entry TEXT NOT NULL, 
	label TEXT NOT NULL, 
	difficulty INTEGER NOT NULL, 
	size INTEGER, 
	tier INTEGER, 
	content_hash TEXT NOT NULL, 
	rival TEXT, 
	seconds DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT boards_key_key UNIQUE ("key")
);
INSERT INTO "boards" VALUES(1,'1536c569e2b89985b46eb527d51c9f55cb0eb90a6be822eead5954c4959f9f71','queens',1,77,1,0,'{"max_region": 14, "max_tier": 5, "min_region": 3, "min_tier": 3, "size": 6}','{"round":1,"size":6,"regions":["AABCCD","ABBCCD","ACCCCD","AAAAEE","FFFAEE","AAAAAE"],"solution":[2,5,1,4,0,3],"tier":5,"deductions":6,"label":"medium"}','medium',6,6,5,'8d8e590671ce2b919297a2c3096ca58ae8d77a06171eb5e825b5b87202f48931',NULL,5.01905300000000109683e-02,1.79826864267398715021e+09);
INSERT INTO "boards" VALUES(2,'1f4fae28cef01d9f9b62b6f91dabc26bd7a7f94941fcf34840c81bdb52c3c41b','queens',1,77,5,0,'{"deductions": [7, 8], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 9}','{"round":5,"size":9,"regions":["AAABBCCCD","AEABCCCCD","AEABBFFDD","AEABBFFDD","AAABBGGDD","BBBBBGGGG","BHHBIIGGG","BHHBIIGGG","BHBBBBBBB"],"solution":[8,4,1,6,0,7,2,5,3],"tier":5,"deductions":8,"label":"medium"}','medium',8,9,5,'3a996bba9e20a03fa7faf87878e1235ee879bc1626e4f2bb2a64e2c5263e86b9',NULL,6.97513000000010707779e-04,1.79826864267398715021e+09);
INSERT INTO "boards" VALUES(3,'32de8b0244f7d21adb0299e1c36e9a2e7d579491287d8f2c669423648c898255','queens',1,77,2,1,'{"max_region": 14, "max_tier": 5, "min_region": 3, "min_tier": 3, "size": 6}','{"round":2,"size":6,"regions":["AAABBB","AACCCB","DAAEEE","DDDEEE","DDDEEE","DDFFFF"],"solution":[5,3,1,4,0,2],"tier":5,"deductions":6,"label":"medium"}','medium',6,6,5,'51189ef79d63adb15e94f73bf2b788a4302637dc003f1b916c73d45b74ea6c8d',NULL,3.51364999999992377865e-04,1.79826864267398715021e+09);
INSERT INTO "boards" VALUES(5,'6e0a6e4a648a07425b6f67a14b609c719c132397b6a2384daed841f489e9ee9a','queens',1,77,3,0,'{"deductions": [4, 5], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}','{"round":3,"size":8,"regions":["AAAAABBB","AAAAABBB","AAAAACBB","DDDECCBB","CCCECCBB","CCCECCFF","GGCCCCFF","GGHHCCFF"],"solution":[4,7,5,1,3,6,0,2],"tier":3,"deductions":5,"label":"easy"}','easy',5,8,3,'c73e6681693258bbf5483d91ed4539f2fbab4e9b78f8438e483e35d5a24b659e',NULL,2.84635000000005300435e-04,1.79826864267398715021e+09);
INSERT INTO "boards" VALUES(6,'aae7365c5b56c0b8c5fcb77fc319de4a04b849e87c5e621de782813254ee6bde','queens',1,77,8,0,'{"deductions": [7, 8], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}','{"round":8,"size":8,"regions":["ABBBCCDD","ABBBEEDD","AFFFEEDD","AFFFEEDE","FFGEEEEE","GGGEEEEE","GGGHHHHE","HHHHHHHE"],"solution":[5,3,0,6,1,7,2,4],"tier":6,"deductions":7,"label":"medium"}','medium',7,8,6,'bc59a645f6574ba29669e1d6ac925233747ba730b587a43f08096376065378c9',NULL,3.92681999999977549009e-04,1.79826864267398715021e+09);
INSERT INTO "boards" VALUES(7,'550a6efb1e4462382b10a1b2bd676f2d62983f0e57943d75f0709277436e2d68','queens',1,77,4,0,'{"deductions": [9, 10], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}','{"round":4,"size":8,"regions":["AAAAAABB","ACCAAABB","CCCADDDB","CCCAEEDD","FFAAGGGG","FFGGGGGG","FFHHHHHH","HHHHHHHH"],"solution":[7,1,6,4,2,5,0,3],"tier":5,"deductions":9,"label":"medium"}','medium',9,8,5,'9433a0a2345482c97d5a6b14243f87b40293041b371b44800b03b2bc983eed7c',NULL,0.050444196,1.79826864677800846094e+09);
INSERT INTO "boards" VALUES(8,'4c9850ae1902e7ea62934019c1879da498cbcd0e30ca06eb729b839410818f66','baseball',1,77,3,2,'{"deductions": 3, "max_tier": 3, "min_tier": 2, "mode": "deduce", "tolerance": 1}','{"round":3,"mode":"deduce","secret":"9386","clues":[{"guess":"9405","strikes":1,"balls":0},{"guess":"7315","strikes":1,"balls":0},{"guess":"7184","strikes":1,"balls":0},{"guess":"0527","strikes":0,"balls":0}],"tier":2,"deductions":3,"label":"easy"}','easy',3,NULL,2,'ce7945af12ef85d091c6647caaf9e734217ba0cd8bd730623c3f3779e361b652',NULL,3.9947759999999776781e-03,1.79826864871700406074e+09);
INSERT INTO "boards" VALUES(9,'ab4c9e706e4c6bcf4047ccfdef58b544ce76046118ad17eb8bf3fa02c9fbff90','baseball',1,77,2,0,'{"mode": "classic"}','{"round":2,"mode":"classic","secret":"8506","guesses":6,"label":"hard"}','hard',6,NULL,NULL,'67a222d0671c7c846d7f4a1a288ef8b67cbfa3f838e995144d32b2cc48710d31',NULL,5.66625200000001050248e-03,1.79826864871700406074e+09);
INSERT INTO "boards" VALUES(10,'bd045017e192b8dc7c4b5ebb0141fb60d970b7978bbb803616bdc99995a6a850','baseball',1,77,4,0,'{"mode": "classic"}','{"round":4,"mode":"classic","secret":"2061","guesses":4,"label":"easy"}','easy',4,NULL,NULL,'68d2751a63ecbd0be880bf57ed807359a35170ee997f5392ac9f5892ea2571b1',NULL,1.26594299999999160277e-03,1.79826864871700406074e+09);
INSERT INTO "boards" VALUES(11,'cdf617b572f3ec37cc5efbbdbe7e4f4c0c8ead44d3c88bc496d92edc88e52bda','baseball',1,77,1,0,'{"deductions": 3, "max_tier": 3, "min_tier": 2, "mode": "deduce", "tolerance": 1}','{"round":1,"mode":"deduce","secret":"1907","clues":[{"guess":"6170","strikes":0,"balls":3},{"guess":"3761","strikes":0,"balls":2},{"guess":"3098","strikes":0,"balls":2},{"guess":"4612","strikes":0,"balls":1},{"guess":"5648","strikes":0,"balls":0}],"tier":2,"deductions":4,"label":"easy"}','easy',4,NULL,2,'2adc4f14dcacda1a01cb1fad7bf8225ba30dbdb9bf23761c0758bc6de93cd317',NULL,3.44252680000000088611e-02,1.79826864871700406074e+09);
INSERT INTO "boards" VALUES(12,'3f5d186df239da09a32186784fd2d51b87a862dd6a4982ace1efd2679275f799','spot',1,77,2,0,'{"clutter": 5, "differences": 4, "night": false, "visibility": 300}','{"round":2,"label":"easy","visibility":318,"clutter":5,"left":{"theme":3,"land":335329,"doodles":[[2,421,40,50,39,502,1],[6,130,65,33,16,858,0],[0,275,76,67,4,120,1],[9,527,288,92,16,829,1],[10,52,303,100,6,98,1],[3,136,317,60,14,96,1],[4,540,391,58,6,586,0],[3,370,413,98,6,657,0]]},"right":{"theme":3,"land":335329,"doodles":[[2,421,40,50,39,502,1],[6,130,65,33,16,858,0],[0,311,76,67,4,120,1],[7,534,129,61,22,646,1],[9,527,288,92,16,829,1],[10,52,303,100,6,98,1],[3,221,316,60,6,801,0],[3,136,317,60,14,96,1],[4,540,391,58,6,586,0]]},"differences":[{"kind":"move","object":"sun","x":293,"y":76,"radius":54,"visibility":1149},{"kind":"presence","object":"balloon","x":534,"y":129,"radius":34,"visibility":318},{"kind":"presence","object":"tree","x":221,"y":287,"radius":36,"visibility":484},{"kind":"remove","object":"tree","x":369,"y":366,"radius":59,"visibility":1230}]}','easy',318,NULL,NULL,'746826307440e377ea5d2d9de47ffc2517d8fe5bcc72827740a09c7f9c2ecfba',NULL,1.56671670000000096134e-02,1.79826865094901776308e+09);
INSERT INTO "boards" VALUES(13,'9a338b21b02ba58397a999cbfb43091a3199bb59606fef258da67613ede8fd5d','spot',1,77,1,0,'{"clutter": 5, "differences": 4, "night": true, "visibility": 300}','{"round":1,"label":"easy","visibility":323,"clutter":5,"left":{"theme":6,"land":201273,"doodles":[[1,310,97,74,31,198,1],[2,192,103,57,39,748,0],[5,438,157,46,31,527,1],[23,85,284,45,4,168,1],[9,316,306,86,4,391,0],[4,395,406,60,8,544,0],[3,184,416,89,6,603,0],[3,57,419,81,14,27,0]]},"right":{"theme":6,"land":201273,"doodles":[[1,310,97,74,37,198,1],[2,192,103,57,39,748,0],[5,37,128,46,31,226,0],[5,438,157,46,31,527,1],[23,85,284,45,4,168,1],[9,316,306,86,4,391,0],[3,483,359,81,0,210,1],[4,395,406,60,8,544,0],[3,57,419,81,14,27,0]]},"differences":[{"kind":"colour","object":"moon","x":310,"y":97,"radius":40,"visibility":773},{"kind":"presence","object":"star","x":38,"y":126,"radius":29,"visibility":323},{"kind":"presence","object":"tree","x":484,"y":320,"radius":48,"visibility":688},{"kind":"remove","object":"tree","x":184,"y":372,"radius":54,"visibility":1060}]}','easy',323,NULL,NULL,'e9f7336ca23b2fac47d1c166ffeb68755fc43888f3a6be382e1a828250023c72',NULL,0.042328646,1.79826865094901776308e+09);
CREATE TABLE chunks (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	rounds TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	holder TEXT, 
	worker TEXT, 
	due_at DOUBLE NOT NULL, 
	worked INTEGER DEFAULT '0' NOT NULL, 
	funnel JSON, 
	error TEXT, 
	finished_at DOUBLE, 
	CONSTRAINT chunks_pkey PRIMARY KEY (id), 
	CONSTRAINT chunks_held_check CHECK ((state = 'running') = (holder IS NOT NULL)), 
	CONSTRAINT chunks_state_check CHECK (state IN ('pending', 'queued', 'running', 'done', 'failed', 'cancelled')), 
	CONSTRAINT chunks_run_id_fkey FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT chunks_run_id_step_position_key UNIQUE (run_id, step, position)
);
INSERT INTO "chunks" VALUES(1,1,'generate',0,'1-5,8',6,'done',1,NULL,'builder:16482',1.79826867196101570136e+09,6,'{"seconds": {"grow": 0.000704388999999972, "grade": 2.8319000000054384e-05, "steer": 0.00019606400000002355, "tidy": 0.0008010930000000027}, "repairs": 39, "rejections": {}}',NULL,1.79826864280599212648e+09);
INSERT INTO "chunks" VALUES(2,2,'validate',0,'1-5,8',6,'failed',1,NULL,'builder:16512',1.79826867408198595049e+09,6,NULL,'round 4 of queens failed at hash: the board or its stored grade was changed after it was made',1.79826864448298954961e+09);
INSERT INTO "chunks" VALUES(3,3,'generate',0,'1-5,8',6,'done',1,NULL,'builder:16530',1.79826867618501210215e+09,1,'{"seconds": {"grow": 0.0001557189999999986, "grade": 5.846000000031548e-06, "steer": 5.552500000000071e-05, "tidy": 0.00020722800000000374}, "repairs": 8, "rejections": {}}',NULL,1.7982686467809855938e+09);
INSERT INTO "chunks" VALUES(4,3,'validate',0,'1-5,8',6,'done',1,NULL,'builder:16530',1.79826867679200935365e+09,1,NULL,NULL,1.79826864680601072312e+09);
INSERT INTO "chunks" VALUES(5,3,'export',0,'1-5,8',6,'done',1,NULL,'builder:16530',1.79826867681200528144e+09,0,NULL,NULL,1.79826864683300709723e+09);
INSERT INTO "chunks" VALUES(6,4,'generate',0,'1-4',4,'done',1,NULL,'builder:16576',1.79826867827600860591e+09,4,'{"seconds": {"repair": 0.003671197000000015, "grade": 0.004552822000000012, "coach": 0.006908554999999983}, "repairs": 24, "rejections": {"clues": 1, "unfinished": 7, "band": 17}}',NULL,1.79826864871901559829e+09);
INSERT INTO "chunks" VALUES(7,4,'validate',0,'1-4',4,'done',1,NULL,'builder:16576',1.79826867873201107976e+09,4,NULL,NULL,1.79826864876600790027e+09);
INSERT INTO "chunks" VALUES(8,4,'export',0,'1-4',4,'done',1,NULL,'builder:16576',1.79826867878399229054e+09,0,NULL,NULL,1.79826864882201242442e+09);
INSERT INTO "chunks" VALUES(9,5,'generate',0,'1-2',2,'done',1,NULL,'builder:16678',1.79826868046899604794e+09,2,'{"seconds": {"landscape": 0.007253958000000005, "differences": 0.017663751000000005, "clutter": 0.004039691999999984}, "repairs": 5, "rejections": {}}',NULL,1.7982686509499833583e+09);
INSERT INTO "chunks" VALUES(10,5,'validate',0,'1-2',2,'done',1,NULL,'builder:16678',1.7982686809569838047e+09,2,NULL,NULL,1.79826865208701181407e+09);
INSERT INTO "chunks" VALUES(11,5,'export',0,'1-2',2,'done',1,NULL,'builder:16678',1.79826868210201883321e+09,0,NULL,NULL,1.79826865212000322341e+09);
INSERT INTO "chunks" VALUES(12,6,'audit',0,'1-13',13,'done',1,NULL,'builder:16702',1.7982686836849915981e+09,12,NULL,NULL,1.79826865538101935389e+09);
INSERT INTO "chunks" VALUES(13,6,'inspect',0,'1-13',13,'done',1,NULL,'builder:16702',1.7982686854119989872e+09,0,NULL,NULL,1.79826865603798627859e+09);
CREATE TABLE evidence (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	rival TEXT, 
	step TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT evidence_pkey PRIMARY KEY (id)
);
INSERT INTO "evidence" VALUES(1,'550a6efb1e4462382b10a1b2bd676f2d62983f0e57943d75f0709277436e2d68','queens',4,'{"round":4,"size":8,"regions":["AAAAAABB","ACCAAABB","CCCADDDB","CCCAEEDD","FFAAGGGG","FFGGGGGG","FFHHHHHH","HHHHHHHH"],"solution":[7,1,6,4,2,5,0,3],"tier":5,"deductions":9,"label":"medium"}',NULL,'hash','the board or its stored grade was changed after it was made',1.79826864620601391793e+09);
CREATE TABLE exports (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	host TEXT NOT NULL, 
	folder TEXT NOT NULL, 
	rounds TEXT NOT NULL, 
	packs INTEGER NOT NULL, 
	pack_bytes BIGINT NOT NULL, 
	manifest_sha256 TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT exports_pkey PRIMARY KEY (id), 
	CONSTRAINT exports_run_id_fkey FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "exports" VALUES(1,3,'builder','/srv/studio/queens','1-5,8',3,1219,'cab8a62f2b42b3a8c8001c38cdaa2cf746250650d76e6923067353050aae642d',1.79826864683099532128e+09);
INSERT INTO "exports" VALUES(2,4,'builder','/srv/studio/baseball','1-4',1,728,'b3384f544cf2a2f46c0478b615d7284581bca0388ec5729284a5e788c60dabae',1.79826864882100677487e+09);
INSERT INTO "exports" VALUES(3,5,'builder','/srv/studio/spot','1-2',1,1792,'4c4a65983a2e3084b12d88aa919eb11af6508fbfa2cead988a0774dfe48d322a',1.79826865211899733542e+09);
CREATE TABLE processes (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	jobs INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	refusal TEXT, 
	started_at DOUBLE NOT NULL, 
	alive_until DOUBLE NOT NULL, 
	CONSTRAINT processes_pkey PRIMARY KEY (name)
);
CREATE TABLE roundsmith_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT roundsmith_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "roundsmith_version" VALUES('0001');
CREATE TABLE runs (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	game TEXT, 
	recipe JSON, 
	rounds TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	chunk_size INTEGER NOT NULL, 
	options JSON NOT NULL, 
	fingerprint TEXT NOT NULL, 
	fleet BOOLEAN NOT NULL, 
	steps JSON NOT NULL, 
	step TEXT NOT NULL, 
	state TEXT NOT NULL, 
	night TEXT, 
	error TEXT, 
	attended_until DOUBLE NOT NULL, 
	created_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	finished_at DOUBLE, 
	CONSTRAINT runs_pkey PRIMARY KEY (id), 
	CONSTRAINT runs_finished_check CHECK ((state = 'running') = (finished_at IS NULL)), 
	CONSTRAINT runs_state_check CHECK (state IN ('running', 'done', 'failed', 'cancelled')), 
	CONSTRAINT runs_night_key UNIQUE (night)
);
INSERT INTO "runs" VALUES(1,'Spring 봄','queens','{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}','1-5,8',6,25,'{"out": null, "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": []}','9cc1ed4fab9db929',0,'["generate"]','generate','done',NULL,NULL,1798268672.60201,1.79826864191301774974e+09,1.79826864191301774974e+09,1.79826864281001543998e+09);
INSERT INTO "runs" VALUES(2,'Spring 봄','queens','{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}','1-5,8',6,25,'{"out": null, "detached": false, "force": false, "redo_failed": false, "replay": true, "attachments": []}','9cc1ed4fab9db929',0,'["validate"]','validate','failed',NULL,'round 4 of queens failed at hash: the board or its stored grade was changed after it was made',1.79826867429401445388e+09,1798268644.06199,1798268644.06199,1.79826864449099588392e+09);
INSERT INTO "runs" VALUES(3,'Spring 봄','queens','{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}','1-5,8',6,25,'{"out": "/srv/studio/queens", "detached": false, "force": false, "redo_failed": true, "replay": false, "attachments": []}','9cc1ed4fab9db929',0,'["generate", "validate", "export"]','export','done',NULL,NULL,1.79826867662101864812e+09,1.79826864613500237463e+09,1.79826864613500237463e+09,1.79826864683900165559e+09);
INSERT INTO "runs" VALUES(4,'baseball','baseball','{"game": "baseball", "generator": 1, "seed": 77, "pack_size": 100, "stages": [{"from": 1, "modes": ["deduce", "classic"], "deductions": [3, 5], "tolerance": 1, "min_tier": 2, "max_tier": 3}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {"3": 2}, "name": null}','1-4',4,25,'{"out": "/srv/studio/baseball", "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": ["hints-en"]}','9cc1ed4fab9db929',0,'["generate", "validate", "export"]','export','done',NULL,NULL,1.79826867868598437314e+09,1.79826864823400521279e+09,1.79826864823400521279e+09,1.79826864883098459248e+09);
INSERT INTO "runs" VALUES(5,'spot','spot','{"game": "spot", "generator": 1, "seed": 77, "pack_size": 100, "stages": [{"from": 1, "differences": [4, 6], "clutter": 5, "visibility": [300, 250], "night": 0.5}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}','1-2',2,25,'{"out": "/srv/studio/spot", "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": []}','9cc1ed4fab9db929',0,'["generate", "validate", "export"]','export','done',NULL,NULL,1.79826868201998353005e+09,1.79826865043298745154e+09,1.79826865043298745154e+09,1.79826865212599778173e+09);
INSERT INTO "runs" VALUES(6,'validate --all',NULL,NULL,'1-13',13,25,'{"detached": false, "rotation": 30, "turn": 0}','9cc1ed4fab9db929',0,'["audit", "inspect"]','inspect','done',NULL,NULL,1.79826868584301662445e+09,1.79826865365099453921e+09,1.79826865365099453921e+09,1.79826865604200959204e+09);
CREATE TABLE validations (
	board_id INTEGER NOT NULL, 
	content_hash TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	passed BOOLEAN NOT NULL, 
	step TEXT, 
	reason TEXT, 
	created_at DOUBLE NOT NULL, 
	CONSTRAINT validations_pkey PRIMARY KEY (board_id), 
	CONSTRAINT validations_step_check CHECK (passed = (step IS NULL)), 
	CONSTRAINT validations_board_id_fkey FOREIGN KEY(board_id) REFERENCES boards (id) ON DELETE CASCADE
);
INSERT INTO "validations" VALUES(1,'8d8e590671ce2b919297a2c3096ca58ae8d77a06171eb5e825b5b87202f48931','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(2,'3a996bba9e20a03fa7faf87878e1235ee879bc1626e4f2bb2a64e2c5263e86b9','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(3,'51189ef79d63adb15e94f73bf2b788a4302637dc003f1b916c73d45b74ea6c8d','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(5,'c73e6681693258bbf5483d91ed4539f2fbab4e9b78f8438e483e35d5a24b659e','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(6,'bc59a645f6574ba29669e1d6ac925233747ba730b587a43f08096376065378c9','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(7,'9433a0a2345482c97d5a6b14243f87b40293041b371b44800b03b2bc983eed7c','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(8,'ce7945af12ef85d091c6647caaf9e734217ba0cd8bd730623c3f3779e361b652','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(9,'67a222d0671c7c846d7f4a1a288ef8b67cbfa3f838e995144d32b2cc48710d31','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(10,'68d2751a63ecbd0be880bf57ed807359a35170ee997f5392ac9f5892ea2571b1','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(11,'2adc4f14dcacda1a01cb1fad7bf8225ba30dbdb9bf23761c0758bc6de93cd317','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(12,'746826307440e377ea5d2d9de47ffc2517d8fe5bcc72827740a09c7f9c2ecfba','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
INSERT INTO "validations" VALUES(13,'e9f7336ca23b2fac47d1c166ffeb68755fc43888f3a6be382e1a828250023c72','9cc1ed4fab9db929',1,NULL,NULL,1.79826865537900781625e+09);
CREATE INDEX boards_game_size_tier_label_index ON boards (game, size, tier, label);
CREATE INDEX boards_by_round_index ON boards (round, id, game, size, tier, label);
CREATE INDEX runs_state_index ON runs (state);
CREATE INDEX chunks_finished_at_index ON chunks (finished_at);
CREATE INDEX chunks_run_id_step_state_position_index ON chunks (run_id, step, state, position);
CREATE INDEX exports_run_id_index ON exports (run_id);
CREATE INDEX validations_failed_index ON validations (step) WHERE passed = 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('boards',13);
COMMIT;
