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
	created_at DOUBLE NOT NULL, run_id INTEGER, solve_seconds INTEGER, 
	CONSTRAINT boards_key_key UNIQUE ("key")
);
INSERT INTO "boards" VALUES(1,'2d5bfa3904ab0b7502b94b1c07c5d7d9cd5d6518157d004b3d5d8198f092fa39','queens',1,5,1,0,'{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}','{"round":1,"size":7,"regions":["ABAAACC","ABBAACC","ADDAACC","ADDAAEE","ADDAFEE","AAAAFFF","AGGGFFF"],"solution":[1,5,2,6,4,0,3],"tier":5,"deductions":3,"label":"medium"}','medium',3,7,5,'9c02225df8cb7295f4284a71372d88722870344481b1adb9a5fb9b29979b3376',NULL,1.00635303999999980995e-01,1.79831953923300504692e+09,1,NULL);
INSERT INTO "boards" VALUES(2,'46362006f71a590fa243ad800cc94e8fbfafdb7345203642dd32e2622838ea46','queens',1,5,2,0,'{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}','{"round":2,"size":7,"regions":["AAAAAAA","BCCDAEE","BCCDAAA","BDDDFFA","GGDDFFA","GGFFFFA","GGFFFAA"],"solution":[4,6,2,0,3,5,1],"tier":5,"deductions":6,"label":"medium"}','medium',99,7,5,'ffd00145b42a7cdea898e938a26a874edb288fc23e09b96408a744de8cf65393',NULL,1.76751000000030522585e-04,1.79831953923300504692e+09,1,NULL);
INSERT INTO "boards" VALUES(3,'15613fac246da97b400f4157d25a5ecb2e8ec9c377630e7e428d8142c5f5a63e','queens',1,5,3,0,'{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}','{"round":3,"size":7,"regions":["AAAAAAA","BBBAAAC","DDDAAAC","EEDFFCC","EFFFFCC","EFFFFCC","EGGGGCC"],"solution":[5,1,6,2,4,0,3],"tier":5,"deductions":8,"label":"medium"}','medium',8,7,5,'fecb44695cb76021201a669726dd042d9e898988433e235a0aee452c151270e5',NULL,1.27294883999999886015e-01,1.79831954529400610924e+09,2,NULL);
INSERT INTO "boards" VALUES(4,'6fb966636758b359922f19cc69f9e29704e9c868f188ec5418412ec586296b7e','queens',2,1,1,0,'{"generator": 2, "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 6, "style": "blocks"}','{"round":1,"size":6,"regions":["AABBCC","AABBCD","AABBCD","EEBBFF","EEEFFF","EEEFFF"],"solution":[4,1,5,2,0,3],"tier":5,"deductions":6,"label":"easy","seconds":24,"style":"blocks"}','easy',6,6,5,'00080e97a3ff257c80496a628f6c31f6d5759dda836c95abac8e2415396f4a5d',NULL,1.39439019999999969101e-01,1.79831955196900510791e+09,3,24);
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
	finished_at DOUBLE, failures JSON, due_set_at DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT chunks_pkey PRIMARY KEY (id), 
	CONSTRAINT chunks_held_check CHECK ((state = 'running') = (holder IS NOT NULL)), 
	CONSTRAINT chunks_state_check CHECK (state IN ('pending', 'queued', 'running', 'done', 'failed', 'cancelled')), 
	CONSTRAINT chunks_run_id_fkey FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT chunks_run_id_step_position_key UNIQUE (run_id, step, position)
);
INSERT INTO "chunks" VALUES(1,1,'generate',0,'1-2',2,'done',1,NULL,'builder:2014',1.79831956795898246764e+09,2,'{"seconds": {"grow": 0.00021934200000006676, "grade": 1.1662000000023376e-05}, "repairs": 0, "rejections": {}}',NULL,1.79831953925899553302e+09,NULL,1.79831953795898246764e+09);
INSERT INTO "chunks" VALUES(2,1,'validate',0,'1-2',2,'done',1,NULL,'builder:2014',1.79831956935901522633e+09,2,NULL,NULL,1.79831953947198987004e+09,NULL,1.79831953935901522638e+09);
INSERT INTO "chunks" VALUES(3,1,'export',0,'1-2',2,'done',1,NULL,'builder:2014',1.79831956951499915119e+09,0,NULL,NULL,1.79831953957200956339e+09,NULL,1.7983195395149991512e+09);
INSERT INTO "chunks" VALUES(4,2,'generate',0,'2-3',2,'done',1,NULL,'builder:2014',1.79831957394700074192e+09,1,'{"seconds": {"grow": 0.03551142899999993, "grade": 7.775000000043164e-06}, "repairs": 0, "rejections": {}}',NULL,1.79831954529501199724e+09,NULL,1.79831954394700074201e+09);
INSERT INTO "chunks" VALUES(5,2,'validate',0,'2-3',2,'done',1,NULL,'builder:2014',1.79831957535399389273e+09,1,NULL,NULL,1.79831954543800067898e+09,NULL,1.79831954535399389264e+09);
INSERT INTO "chunks" VALUES(6,2,'export',0,'2-3',2,'failed',1,NULL,'builder:2014',1.7983195755119893551e+09,0,NULL,'Some rounds repeat others, so nothing was exported.
Round 2 is the same as round 2 of /srv/studio/packs.',1.79831954557101130484e+09,'[{"cause": "repeats", "rounds": "2", "rerolls": 1, "force": false, "folder": ""}]',1.7983195455119893551e+09);
INSERT INTO "chunks" VALUES(7,3,'generate',0,'1',1,'done',1,NULL,'builder:2014',1.79831958186600828169e+09,1,'{"seconds": {"sketch": 0.00012776900000011082, "repair": 8.68720000000156e-05, "tidy": 0.00013839000000004376, "steer": 0.0003473499999999685}, "repairs": 12, "rejections": {}}',NULL,1.79831955197001099587e+09,NULL,1.79831955186600828166e+09);
INSERT INTO "chunks" VALUES(8,4,'validate',0,'1-3',3,'failed',1,NULL,'builder:2014',1.79831959251901841168e+09,3,NULL,'round 2 of queens failed at hash: the board or its stored grade was changed after it was made',1.79831956407600045211e+09,'[{"cause": "failed-board", "rounds": "", "rerolls": 0, "force": false, "folder": ""}]',1.79831956251901841159e+09);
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
INSERT INTO "exports" VALUES(1,1,'builder','/srv/studio/packs','1-2',1,385,'22371f4608e904edec6cf98ed7a4e5465eb33c411e68e04f21dda4c43409ca84',1.79831953957100367544e+09);
CREATE TABLE processes (
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	jobs INTEGER NOT NULL, 
	version TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	refusal TEXT, 
	started_at DOUBLE NOT NULL, 
	alive_until DOUBLE NOT NULL, slots INTEGER DEFAULT '2' NOT NULL, 
	CONSTRAINT processes_pkey PRIMARY KEY (name)
);
CREATE TABLE roundsmith_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT roundsmith_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "roundsmith_version" VALUES('0002');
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
	finished_at DOUBLE, cause TEXT, waiting TEXT, attempts INTEGER DEFAULT '1' NOT NULL, earlier_seconds DOUBLE DEFAULT '0' NOT NULL, 
	CONSTRAINT runs_pkey PRIMARY KEY (id), 
	CONSTRAINT runs_finished_check CHECK ((state = 'running') = (finished_at IS NULL)), 
	CONSTRAINT runs_state_check CHECK (state IN ('running', 'done', 'failed', 'cancelled')), 
	CONSTRAINT runs_night_key UNIQUE (night)
);
INSERT INTO "runs" VALUES(1,'spring','queens','{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}','1-2',2,25,'{"detached": false, "source": "/srv/studio/spring.toml", "out": "/srv/studio/packs", "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}','5670ab5c2ccc6729',0,'["generate", "validate", "export"]','export','done',NULL,NULL,1.79831956872401571272e+09,1.798319533781013012e+09,1.798319533781013012e+09,1.7983195396130070686e+09,NULL,NULL,1,0.0);
INSERT INTO "runs" VALUES(2,'spring','queens','{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}','2-3',2,25,'{"detached": false, "source": "/srv/studio/spring.toml", "out": "/srv/studio/extra", "avoid": ["/srv/studio/packs"], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": ["hints-en", "kit"], "translations": {"/srv/studio/cats.json": {"language": "en", "messages": {"queens": {"piece": "cat"}}}}, "rotation": 1, "turn": 0}','5670ab5c2ccc6729',0,'["generate", "validate", "export"]','export','failed',NULL,'Some rounds repeat others, so nothing was exported.
Round 2 is the same as round 2 of /srv/studio/packs.',1.79831957522198891642e+09,1.79831953973901724811e+09,1.79831953973901724811e+09,1.79831954560199069976e+09,'repeats',NULL,1,0.0);
INSERT INTO "runs" VALUES(3,'timed','queens','{"game": "queens", "generator": 2, "seed": 1, "pack_size": 100, "stages": [{"from": 1, "size": 6, "min_tier": 1, "tolerance": 2, "within": 0.1}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}','1',1,25,'{"detached": false, "source": "/srv/studio/timed.toml", "out": null, "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}','5670ab5c2ccc6729',0,'["generate"]','generate','done',NULL,NULL,1.79831958159399223325e+09,1.79831954569098663334e+09,1.79831954569098663334e+09,1.79831955199998474127e+09,NULL,NULL,1,0.0);
INSERT INTO "runs" VALUES(4,'spring','queens','{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}','1-3',3,25,'{"detached": false, "source": "/srv/studio/spring.toml", "out": null, "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": true, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}','5670ab5c2ccc6729',0,'["validate"]','validate','failed',NULL,'round 2 of queens failed at hash: the board or its stored grade was changed after it was made',1.79831959328401112556e+09,1.79831955207501935963e+09,1.79831955842400932309e+09,1.79831956409800791741e+09,'failed-board',NULL,2,6.17799925804138183593e+00);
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
INSERT INTO "validations" VALUES(1,'1998e223b6bdd5751a9f409f6490e695c8aaf92dedd3300c5cb64c7136114ecf','5670ab5c2ccc6729',1,NULL,NULL,1.79831956407499456403e+09);
INSERT INTO "validations" VALUES(2,'9515e1264a32cf4ab0c46f6885cb2ecfd520a6adfd041830d5367f1e881e5e3b','5670ab5c2ccc6729',0,'hash','the board or its stored grade was changed after it was made',1.79831956407499456403e+09);
INSERT INTO "validations" VALUES(3,'5a6406cbfef7d8e74f89fdb39374e4d685bc51013b53e0746389ae81946edf11','5670ab5c2ccc6729',1,NULL,NULL,1.79831956407499456403e+09);
CREATE INDEX boards_game_size_tier_label_index ON boards (game, size, tier, label);
CREATE INDEX boards_by_round_index ON boards (round, id, game, size, tier, label);
CREATE INDEX runs_state_index ON runs (state);
CREATE INDEX chunks_finished_at_index ON chunks (finished_at);
CREATE INDEX chunks_run_id_step_state_position_index ON chunks (run_id, step, state, position);
CREATE INDEX exports_run_id_index ON exports (run_id);
CREATE INDEX validations_failed_index ON validations (step) WHERE passed = 0;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('boards',4);
COMMIT;
