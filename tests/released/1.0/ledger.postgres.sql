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
CREATE TABLE public.boards (
    id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    game text NOT NULL,
    generator integer NOT NULL,
    seed bigint NOT NULL,
    round integer NOT NULL,
    reroll integer NOT NULL,
    params text NOT NULL,
    entry text NOT NULL,
    label text NOT NULL,
    difficulty integer NOT NULL,
    size integer,
    tier integer,
    content_hash text NOT NULL,
    rival text,
    seconds double precision NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE public.boards_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.boards_id_seq OWNED BY public.boards.id;
CREATE TABLE public.chunks (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    step text NOT NULL,
    "position" integer NOT NULL,
    rounds text NOT NULL,
    size integer NOT NULL,
    state text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    holder text,
    worker text,
    due_at double precision NOT NULL,
    worked integer DEFAULT 0 NOT NULL,
    funnel json,
    error text,
    finished_at double precision,
    CONSTRAINT chunks_held_check CHECK (((state = 'running'::text) = (holder IS NOT NULL))),
    CONSTRAINT chunks_state_check CHECK ((state = ANY (ARRAY['pending'::text, 'queued'::text, 'running'::text, 'done'::text, 'failed'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.chunks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.chunks_id_seq OWNED BY public.chunks.id;
CREATE TABLE public.evidence (
    id bigint NOT NULL,
    key text NOT NULL,
    game text NOT NULL,
    round integer NOT NULL,
    entry text NOT NULL,
    rival text,
    step text NOT NULL,
    reason text NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE public.evidence_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.evidence_id_seq OWNED BY public.evidence.id;
CREATE TABLE public.exports (
    id bigint NOT NULL,
    run_id bigint NOT NULL,
    host text NOT NULL,
    folder text NOT NULL,
    rounds text NOT NULL,
    packs integer NOT NULL,
    pack_bytes bigint NOT NULL,
    manifest_sha256 text NOT NULL,
    created_at double precision NOT NULL
);
CREATE SEQUENCE public.exports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.exports_id_seq OWNED BY public.exports.id;
CREATE TABLE public.processes (
    name text NOT NULL,
    role text NOT NULL,
    jobs integer NOT NULL,
    version text NOT NULL,
    fingerprint text NOT NULL,
    refusal text,
    started_at double precision NOT NULL,
    alive_until double precision NOT NULL
);
CREATE TABLE public.roundsmith_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    name text NOT NULL,
    game text,
    recipe json,
    rounds text NOT NULL,
    total integer NOT NULL,
    chunk_size integer NOT NULL,
    options json NOT NULL,
    fingerprint text NOT NULL,
    fleet boolean NOT NULL,
    steps json NOT NULL,
    step text NOT NULL,
    state text NOT NULL,
    night text,
    error text,
    attended_until double precision NOT NULL,
    created_at double precision NOT NULL,
    started_at double precision NOT NULL,
    finished_at double precision,
    CONSTRAINT runs_finished_check CHECK (((state = 'running'::text) = (finished_at IS NULL))),
    CONSTRAINT runs_state_check CHECK ((state = ANY (ARRAY['running'::text, 'done'::text, 'failed'::text, 'cancelled'::text])))
);
CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;
CREATE TABLE public.validations (
    board_id bigint NOT NULL,
    content_hash text NOT NULL,
    fingerprint text NOT NULL,
    passed boolean NOT NULL,
    step text,
    reason text,
    created_at double precision NOT NULL,
    CONSTRAINT validations_step_check CHECK ((passed = (step IS NULL)))
);
ALTER TABLE ONLY public.boards ALTER COLUMN id SET DEFAULT nextval('public.boards_id_seq'::regclass);
ALTER TABLE ONLY public.chunks ALTER COLUMN id SET DEFAULT nextval('public.chunks_id_seq'::regclass);
ALTER TABLE ONLY public.evidence ALTER COLUMN id SET DEFAULT nextval('public.evidence_id_seq'::regclass);
ALTER TABLE ONLY public.exports ALTER COLUMN id SET DEFAULT nextval('public.exports_id_seq'::regclass);
ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);
INSERT INTO public.boards VALUES (1, '1536c569e2b89985b46eb527d51c9f55cb0eb90a6be822eead5954c4959f9f71', 'queens', 1, 77, 1, 0, '{"max_region": 14, "max_tier": 5, "min_region": 3, "min_tier": 3, "size": 6}', '{"round":1,"size":6,"regions":["AABCCD","ABBCCD","ACCCCD","AAAAEE","FFFAEE","AAAAAE"],"solution":[2,5,1,4,0,3],"tier":5,"deductions":6,"label":"medium"}', 'medium', 6, 6, 5, '8d8e590671ce2b919297a2c3096ca58ae8d77a06171eb5e825b5b87202f48931', NULL, 0.050493045000000014, 1798268660.780098);
INSERT INTO public.boards VALUES (2, '1f4fae28cef01d9f9b62b6f91dabc26bd7a7f94941fcf34840c81bdb52c3c41b', 'queens', 1, 77, 5, 0, '{"deductions": [7, 8], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 9}', '{"round":5,"size":9,"regions":["AAABBCCCD","AEABCCCCD","AEABBFFDD","AEABBFFDD","AAABBGGDD","BBBBBGGGG","BHHBIIGGG","BHHBIIGGG","BHBBBBBBB"],"solution":[8,4,1,6,0,7,2,5,3],"tier":5,"deductions":8,"label":"medium"}', 'medium', 8, 9, 5, '3a996bba9e20a03fa7faf87878e1235ee879bc1626e4f2bb2a64e2c5263e86b9', NULL, 0.0006643880000000157, 1798268660.780098);
INSERT INTO public.boards VALUES (3, '32de8b0244f7d21adb0299e1c36e9a2e7d579491287d8f2c669423648c898255', 'queens', 1, 77, 2, 1, '{"max_region": 14, "max_tier": 5, "min_region": 3, "min_tier": 3, "size": 6}', '{"round":2,"size":6,"regions":["AAABBB","AACCCB","DAAEEE","DDDEEE","DDDEEE","DDFFFF"],"solution":[5,3,1,4,0,2],"tier":5,"deductions":6,"label":"medium"}', 'medium', 6, 6, 5, '51189ef79d63adb15e94f73bf2b788a4302637dc003f1b916c73d45b74ea6c8d', NULL, 0.0003741449999999924, 1798268660.780098);
INSERT INTO public.boards VALUES (5, '6e0a6e4a648a07425b6f67a14b609c719c132397b6a2384daed841f489e9ee9a', 'queens', 1, 77, 3, 0, '{"deductions": [4, 5], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}', '{"round":3,"size":8,"regions":["AAAAABBB","AAAAABBB","AAAAACBB","DDDECCBB","CCCECCBB","CCCECCFF","GGCCCCFF","GGHHCCFF"],"solution":[4,7,5,1,3,6,0,2],"tier":3,"deductions":5,"label":"easy"}', 'easy', 5, 8, 3, 'c73e6681693258bbf5483d91ed4539f2fbab4e9b78f8438e483e35d5a24b659e', NULL, 0.00024280000000001523, 1798268660.780098);
INSERT INTO public.boards VALUES (6, 'aae7365c5b56c0b8c5fcb77fc319de4a04b849e87c5e621de782813254ee6bde', 'queens', 1, 77, 8, 0, '{"deductions": [7, 8], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}', '{"round":8,"size":8,"regions":["ABBBCCDD","ABBBEEDD","AFFFEEDD","AFFFEEDE","FFGEEEEE","GGGEEEEE","GGGHHHHE","HHHHHHHE"],"solution":[5,3,0,6,1,7,2,4],"tier":6,"deductions":7,"label":"medium"}', 'medium', 7, 8, 6, 'bc59a645f6574ba29669e1d6ac925233747ba730b587a43f08096376065378c9', NULL, 0.0003487279999999926, 1798268660.780098);
INSERT INTO public.boards VALUES (7, '550a6efb1e4462382b10a1b2bd676f2d62983f0e57943d75f0709277436e2d68', 'queens', 1, 77, 4, 0, '{"deductions": [9, 10], "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 8}', '{"round":4,"size":8,"regions":["AAAAAABB","ACCAAABB","CCCADDDB","CCCAEEDD","FFAAGGGG","FFGGGGGG","FFHHHHHH","HHHHHHHH"],"solution":[7,1,6,4,2,5,0,3],"tier":5,"deductions":9,"label":"medium"}', 'medium', 9, 8, 5, '9433a0a2345482c97d5a6b14243f87b40293041b371b44800b03b2bc983eed7c', NULL, 0.050786107000000025, 1798268664.804016);
INSERT INTO public.boards VALUES (8, '4c9850ae1902e7ea62934019c1879da498cbcd0e30ca06eb729b839410818f66', 'baseball', 1, 77, 3, 2, '{"deductions": 3, "max_tier": 3, "min_tier": 2, "mode": "deduce", "tolerance": 1}', '{"round":3,"mode":"deduce","secret":"9386","clues":[{"guess":"9405","strikes":1,"balls":0},{"guess":"7315","strikes":1,"balls":0},{"guess":"7184","strikes":1,"balls":0},{"guess":"0527","strikes":0,"balls":0}],"tier":2,"deductions":3,"label":"easy"}', 'easy', 3, NULL, 2, 'ce7945af12ef85d091c6647caaf9e734217ba0cd8bd730623c3f3779e361b652', NULL, 0.0038835030000000104, 1798268666.852675);
INSERT INTO public.boards VALUES (9, 'ab4c9e706e4c6bcf4047ccfdef58b544ce76046118ad17eb8bf3fa02c9fbff90', 'baseball', 1, 77, 2, 0, '{"mode": "classic"}', '{"round":2,"mode":"classic","secret":"8506","guesses":6,"label":"hard"}', 'hard', 6, NULL, NULL, '67a222d0671c7c846d7f4a1a288ef8b67cbfa3f838e995144d32b2cc48710d31', NULL, 0.0055919459999999865, 1798268666.852675);
INSERT INTO public.boards VALUES (10, 'bd045017e192b8dc7c4b5ebb0141fb60d970b7978bbb803616bdc99995a6a850', 'baseball', 1, 77, 4, 0, '{"mode": "classic"}', '{"round":4,"mode":"classic","secret":"2061","guesses":4,"label":"easy"}', 'easy', 4, NULL, NULL, '68d2751a63ecbd0be880bf57ed807359a35170ee997f5392ac9f5892ea2571b1', NULL, 0.0012835590000000174, 1798268666.852675);
INSERT INTO public.boards VALUES (11, 'cdf617b572f3ec37cc5efbbdbe7e4f4c0c8ead44d3c88bc496d92edc88e52bda', 'baseball', 1, 77, 1, 0, '{"deductions": 3, "max_tier": 3, "min_tier": 2, "mode": "deduce", "tolerance": 1}', '{"round":1,"mode":"deduce","secret":"1907","clues":[{"guess":"6170","strikes":0,"balls":3},{"guess":"3761","strikes":0,"balls":2},{"guess":"3098","strikes":0,"balls":2},{"guess":"4612","strikes":0,"balls":1},{"guess":"5648","strikes":0,"balls":0}],"tier":2,"deductions":4,"label":"easy"}', 'easy', 4, NULL, 2, '2adc4f14dcacda1a01cb1fad7bf8225ba30dbdb9bf23761c0758bc6de93cd317', NULL, 0.03500071199999999, 1798268666.852675);
INSERT INTO public.boards VALUES (12, '3f5d186df239da09a32186784fd2d51b87a862dd6a4982ace1efd2679275f799', 'spot', 1, 77, 2, 0, '{"clutter": 5, "differences": 4, "night": false, "visibility": 300}', '{"round":2,"label":"easy","visibility":318,"clutter":5,"left":{"theme":3,"land":335329,"doodles":[[2,421,40,50,39,502,1],[6,130,65,33,16,858,0],[0,275,76,67,4,120,1],[9,527,288,92,16,829,1],[10,52,303,100,6,98,1],[3,136,317,60,14,96,1],[4,540,391,58,6,586,0],[3,370,413,98,6,657,0]]},"right":{"theme":3,"land":335329,"doodles":[[2,421,40,50,39,502,1],[6,130,65,33,16,858,0],[0,311,76,67,4,120,1],[7,534,129,61,22,646,1],[9,527,288,92,16,829,1],[10,52,303,100,6,98,1],[3,221,316,60,6,801,0],[3,136,317,60,14,96,1],[4,540,391,58,6,586,0]]},"differences":[{"kind":"move","object":"sun","x":293,"y":76,"radius":54,"visibility":1149},{"kind":"presence","object":"balloon","x":534,"y":129,"radius":34,"visibility":318},{"kind":"presence","object":"tree","x":221,"y":287,"radius":36,"visibility":484},{"kind":"remove","object":"tree","x":369,"y":366,"radius":59,"visibility":1230}]}', 'easy', 318, NULL, NULL, '746826307440e377ea5d2d9de47ffc2517d8fe5bcc72827740a09c7f9c2ecfba', NULL, 0.017305769999999998, 1798268669.005725);
INSERT INTO public.boards VALUES (13, '9a338b21b02ba58397a999cbfb43091a3199bb59606fef258da67613ede8fd5d', 'spot', 1, 77, 1, 0, '{"clutter": 5, "differences": 4, "night": true, "visibility": 300}', '{"round":1,"label":"easy","visibility":323,"clutter":5,"left":{"theme":6,"land":201273,"doodles":[[1,310,97,74,31,198,1],[2,192,103,57,39,748,0],[5,438,157,46,31,527,1],[23,85,284,45,4,168,1],[9,316,306,86,4,391,0],[4,395,406,60,8,544,0],[3,184,416,89,6,603,0],[3,57,419,81,14,27,0]]},"right":{"theme":6,"land":201273,"doodles":[[1,310,97,74,37,198,1],[2,192,103,57,39,748,0],[5,37,128,46,31,226,0],[5,438,157,46,31,527,1],[23,85,284,45,4,168,1],[9,316,306,86,4,391,0],[3,483,359,81,0,210,1],[4,395,406,60,8,544,0],[3,57,419,81,14,27,0]]},"differences":[{"kind":"colour","object":"moon","x":310,"y":97,"radius":40,"visibility":773},{"kind":"presence","object":"star","x":38,"y":126,"radius":29,"visibility":323},{"kind":"presence","object":"tree","x":484,"y":320,"radius":48,"visibility":688},{"kind":"remove","object":"tree","x":184,"y":372,"radius":54,"visibility":1060}]}', 'easy', 323, NULL, NULL, 'e9f7336ca23b2fac47d1c166ffeb68755fc43888f3a6be382e1a828250023c72', NULL, 0.050129022999999995, 1798268669.005725);
INSERT INTO public.chunks VALUES (1, 1, 'generate', 0, '1-5,8', 6, 'done', 1, NULL, 'builder:16795', 1798268690.382606, 6, '{"seconds": {"grow": 0.0007288430000000068, "grade": 2.89010000000256e-05, "steer": 0.00020472000000001933, "tidy": 0.0008008419999999961}, "repairs": 39, "rejections": {}}', NULL, 1798268660.788145);
INSERT INTO public.chunks VALUES (2, 2, 'validate', 0, '1-5,8', 6, 'failed', 1, NULL, 'builder:16812', 1798268692.342307, 6, NULL, 'round 4 of queens failed at hash: the board or its stored grade was changed after it was made', 1798268662.81819);
INSERT INTO public.chunks VALUES (3, 3, 'generate', 0, '1-5,8', 6, 'done', 1, NULL, 'builder:16822', 1798268694.254181, 1, '{"seconds": {"grow": 0.00015529000000000237, "grade": 5.188999999988786e-06, "steer": 5.657000000000578e-05, "tidy": 0.0002552500000000124}, "repairs": 8, "rejections": {}}', NULL, 1798268664.806028);
INSERT INTO public.chunks VALUES (4, 3, 'validate', 0, '1-5,8', 6, 'done', 1, NULL, 'builder:16822', 1798268694.825327, 1, NULL, NULL, 1798268664.849649);
INSERT INTO public.chunks VALUES (5, 3, 'export', 0, '1-5,8', 6, 'done', 1, NULL, 'builder:16822', 1798268694.864713, 0, NULL, NULL, 1798268664.897045);
INSERT INTO public.chunks VALUES (6, 4, 'generate', 0, '1-4', 4, 'done', 1, NULL, 'builder:16837', 1798268696.412098, 4, '{"seconds": {"repair": 0.003744977999999899, "grade": 0.004640386000000052, "coach": 0.006846767999999975}, "repairs": 24, "rejections": {"clues": 1, "unfinished": 7, "band": 17}}', NULL, 1798268666.858479);
INSERT INTO public.chunks VALUES (7, 4, 'validate', 0, '1-4', 4, 'done', 1, NULL, 'builder:16837', 1798268696.873093, 4, NULL, NULL, 1798268666.904847);
INSERT INTO public.chunks VALUES (8, 4, 'export', 0, '1-4', 4, 'done', 1, NULL, 'builder:16837', 1798268696.932825, 0, NULL, NULL, 1798268666.990746);
INSERT INTO public.chunks VALUES (9, 5, 'generate', 0, '1-2', 2, 'done', 1, NULL, 'builder:16849', 1798268698.43078, 2, '{"seconds": {"landscape": 0.007385917999999936, "differences": 0.019843785000000003, "clutter": 0.004997059999999998}, "repairs": 5, "rejections": {}}', NULL, 1798268669.008888);
INSERT INTO public.chunks VALUES (10, 5, 'validate', 0, '1-2', 2, 'done', 1, NULL, 'builder:16849', 1798268699.047698, 2, NULL, NULL, 1798268669.965397);
INSERT INTO public.chunks VALUES (11, 5, 'export', 0, '1-2', 2, 'done', 1, NULL, 'builder:16849', 1798268699.986538, 0, NULL, NULL, 1798268670.031102);
INSERT INTO public.chunks VALUES (12, 6, 'audit', 0, '1-13', 13, 'done', 1, NULL, 'builder:16881', 1798268701.583744, 12, NULL, NULL, 1798268673.373068);
INSERT INTO public.chunks VALUES (13, 6, 'inspect', 0, '1-13', 13, 'done', 1, NULL, 'builder:16881', 1798268703.396453, 0, NULL, NULL, 1798268673.952957);
INSERT INTO public.evidence VALUES (1, '550a6efb1e4462382b10a1b2bd676f2d62983f0e57943d75f0709277436e2d68', 'queens', 4, '{"round":4,"size":8,"regions":["AAAAAABB","ACCAAABB","CCCADDDB","CCCAEEDD","FFAAGGGG","FFGGGGGG","FFHHHHHH","HHHHHHHH"],"solution":[7,1,6,4,2,5,0,3],"tier":5,"deductions":9,"label":"medium"}', NULL, 'hash', 'the board or its stored grade was changed after it was made', 1798268664.281622);
INSERT INTO public.exports VALUES (1, 3, 'builder', '/srv/studio/queens', '1-5,8', 3, 1219, 'cab8a62f2b42b3a8c8001c38cdaa2cf746250650d76e6923067353050aae642d', 1798268664.895838);
INSERT INTO public.exports VALUES (2, 4, 'builder', '/srv/studio/baseball', '1-4', 1, 728, 'b3384f544cf2a2f46c0478b615d7284581bca0388ec5729284a5e788c60dabae', 1798268666.98923);
INSERT INTO public.exports VALUES (3, 5, 'builder', '/srv/studio/spot', '1-2', 1, 1792, '4c4a65983a2e3084b12d88aa919eb11af6508fbfa2cead988a0774dfe48d322a', 1798268670.027813);
INSERT INTO public.roundsmith_version VALUES ('0001');
INSERT INTO public.runs VALUES (4, 'baseball', 'baseball', '{"game": "baseball", "generator": 1, "seed": 77, "pack_size": 100, "stages": [{"from": 1, "modes": ["deduce", "classic"], "deductions": [3, 5], "tolerance": 1, "min_tier": 2, "max_tier": 3}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {"3": 2}, "name": null}', '1-4', 4, 25, '{"out": "/srv/studio/baseball", "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": ["hints-en"]}', '9cc1ed4fab9db929', false, '["generate", "validate", "export"]', 'export', 'done', NULL, NULL, 1798268696.928758, 1798268666.376661, 1798268666.376661, 1798268667.001631);
INSERT INTO public.runs VALUES (1, 'Spring 봄', 'queens', '{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}', '1-5,8', 6, 25, '{"out": null, "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": []}', '9cc1ed4fab9db929', false, '["generate"]', 'generate', 'done', NULL, NULL, 1798268690.607794, 1798268660.35682, 1798268660.35682, 1798268660.804512);
INSERT INTO public.runs VALUES (3, 'Spring 봄', 'queens', '{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}', '1-5,8', 6, 25, '{"out": "/srv/studio/queens", "detached": false, "force": false, "redo_failed": true, "replay": false, "attachments": []}', '9cc1ed4fab9db929', false, '["generate", "validate", "export"]', 'export', 'done', NULL, NULL, 1798268694.739122, 1798268664.223594, 1798268664.223594, 1798268664.901677);
INSERT INTO public.runs VALUES (2, 'Spring 봄', 'queens', '{"game": "queens", "generator": 1, "seed": 77, "pack_size": 3, "stages": [{"from": 1, "size": 6, "min_tier": 3, "max_tier": 5, "tolerance": 2, "min_region": 3, "max_region": 14}, {"from": 3, "size": 8, "min_tier": 1, "deductions": [4, 9], "tolerance": 1, "rare": {"size": 9, "share": 0.5}}], "wave": {"from": 3, "shape": [0, 2, 1]}, "reroll": {"2": 1}, "name": "Spring \ubd04"}', '1-5,8', 6, 25, '{"out": null, "detached": false, "force": false, "redo_failed": false, "replay": true, "attachments": []}', '9cc1ed4fab9db929', false, '["validate"]', 'validate', 'failed', NULL, 'round 4 of queens failed at hash: the board or its stored grade was changed after it was made', 1798268692.828857, 1798268662.312043, 1798268662.312043, 1798268662.839061);
INSERT INTO public.runs VALUES (5, 'spot', 'spot', '{"game": "spot", "generator": 1, "seed": 77, "pack_size": 100, "stages": [{"from": 1, "differences": [4, 6], "clutter": 5, "visibility": [300, 250], "night": 0.5}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}', '1-2', 2, 25, '{"out": "/srv/studio/spot", "detached": false, "force": false, "redo_failed": false, "replay": false, "attachments": []}', '9cc1ed4fab9db929', false, '["generate", "validate", "export"]', 'export', 'done', NULL, NULL, 1798268699.959607, 1798268668.401225, 1798268668.401225, 1798268670.037744);
INSERT INTO public.runs VALUES (6, 'validate --all', NULL, NULL, '1-13', 13, 25, '{"detached": false, "rotation": 30, "turn": 0}', '9cc1ed4fab9db929', false, '["audit", "inspect"]', 'inspect', 'done', NULL, NULL, 1798268703.852465, 1798268671.537845, 1798268671.537845, 1798268673.962885);
INSERT INTO public.validations VALUES (1, '8d8e590671ce2b919297a2c3096ca58ae8d77a06171eb5e825b5b87202f48931', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (2, '3a996bba9e20a03fa7faf87878e1235ee879bc1626e4f2bb2a64e2c5263e86b9', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (3, '51189ef79d63adb15e94f73bf2b788a4302637dc003f1b916c73d45b74ea6c8d', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (5, 'c73e6681693258bbf5483d91ed4539f2fbab4e9b78f8438e483e35d5a24b659e', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (6, 'bc59a645f6574ba29669e1d6ac925233747ba730b587a43f08096376065378c9', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (7, '9433a0a2345482c97d5a6b14243f87b40293041b371b44800b03b2bc983eed7c', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (8, 'ce7945af12ef85d091c6647caaf9e734217ba0cd8bd730623c3f3779e361b652', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (9, '67a222d0671c7c846d7f4a1a288ef8b67cbfa3f838e995144d32b2cc48710d31', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (10, '68d2751a63ecbd0be880bf57ed807359a35170ee997f5392ac9f5892ea2571b1', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (11, '2adc4f14dcacda1a01cb1fad7bf8225ba30dbdb9bf23761c0758bc6de93cd317', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (12, '746826307440e377ea5d2d9de47ffc2517d8fe5bcc72827740a09c7f9c2ecfba', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
INSERT INTO public.validations VALUES (13, 'e9f7336ca23b2fac47d1c166ffeb68755fc43888f3a6be382e1a828250023c72', '9cc1ed4fab9db929', true, NULL, NULL, 1798268673.368613);
SELECT pg_catalog.setval('public.boards_id_seq', 13, true);
SELECT pg_catalog.setval('public.chunks_id_seq', 13, true);
SELECT pg_catalog.setval('public.evidence_id_seq', 1, true);
SELECT pg_catalog.setval('public.exports_id_seq', 3, true);
SELECT pg_catalog.setval('public.runs_id_seq', 6, true);
ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_key_key UNIQUE (key);
ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_run_id_step_position_key UNIQUE (run_id, step, "position");
ALTER TABLE ONLY public.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.exports
    ADD CONSTRAINT exports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.roundsmith_version
    ADD CONSTRAINT roundsmith_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_night_key UNIQUE (night);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.validations
    ADD CONSTRAINT validations_pkey PRIMARY KEY (board_id);
CREATE INDEX boards_by_round_index ON public.boards USING btree (round, id, game, size, tier, label);
CREATE INDEX boards_game_size_tier_label_index ON public.boards USING btree (game, size, tier, label);
CREATE INDEX chunks_finished_at_index ON public.chunks USING btree (finished_at);
CREATE INDEX chunks_run_id_step_state_position_index ON public.chunks USING btree (run_id, step, state, "position");
CREATE INDEX exports_run_id_index ON public.exports USING btree (run_id);
CREATE INDEX runs_state_index ON public.runs USING btree (state);
CREATE INDEX validations_failed_index ON public.validations USING btree (step) WHERE (NOT passed);
ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.exports
    ADD CONSTRAINT exports_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.validations
    ADD CONSTRAINT validations_board_id_fkey FOREIGN KEY (board_id) REFERENCES public.boards(id) ON DELETE CASCADE;
