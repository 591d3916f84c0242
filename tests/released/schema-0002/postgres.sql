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
    created_at double precision NOT NULL,
    run_id bigint,
    solve_seconds integer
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
    failures json,
    due_set_at double precision DEFAULT '0'::double precision NOT NULL,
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
    alive_until double precision NOT NULL,
    slots integer DEFAULT 2 NOT NULL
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
    cause text,
    waiting text,
    attempts integer DEFAULT 1 NOT NULL,
    earlier_seconds double precision DEFAULT '0'::double precision NOT NULL,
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
INSERT INTO public.boards VALUES (1, '2d5bfa3904ab0b7502b94b1c07c5d7d9cd5d6518157d004b3d5d8198f092fa39', 'queens', 1, 5, 1, 0, '{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}', '{"round":1,"size":7,"regions":["ABAAACC","ABBAACC","ADDAACC","ADDAAEE","ADDAFEE","AAAAFFF","AGGGFFF"],"solution":[1,5,2,6,4,0,3],"tier":5,"deductions":3,"label":"medium"}', 'medium', 3, 7, 5, '9c02225df8cb7295f4284a71372d88722870344481b1adb9a5fb9b29979b3376', NULL, 0.109040005, 1798319575.6605, 1, NULL);
INSERT INTO public.boards VALUES (3, '15613fac246da97b400f4157d25a5ecb2e8ec9c377630e7e428d8142c5f5a63e', 'queens', 1, 5, 3, 0, '{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}', '{"round":3,"size":7,"regions":["AAAAAAA","BBBAAAC","DDDAAAC","EEDFFCC","EFFFFCC","EFFFFCC","EGGGGCC"],"solution":[5,1,6,2,4,0,3],"tier":5,"deductions":8,"label":"medium"}', 'medium', 8, 7, 5, 'fecb44695cb76021201a669726dd042d9e898988433e235a0aee452c151270e5', NULL, 0.09874390799999988, 1798319582.114549, 2, NULL);
INSERT INTO public.boards VALUES (4, '6fb966636758b359922f19cc69f9e29704e9c868f188ec5418412ec586296b7e', 'queens', 2, 1, 1, 0, '{"generator": 2, "max_tier": 7, "min_region": 2, "min_tier": 1, "size": 6, "style": "blocks"}', '{"round":1,"size":6,"regions":["AABBCC","AABBCD","AABBCD","EEBBFF","EEEFFF","EEEFFF"],"solution":[4,1,5,2,0,3],"tier":5,"deductions":6,"label":"easy","seconds":24,"style":"blocks"}', 'easy', 6, 6, 5, '00080e97a3ff257c80496a628f6c31f6d5759dda836c95abac8e2415396f4a5d', NULL, 0.09711885900000006, 1798319588.645004, 3, 24);
INSERT INTO public.boards VALUES (2, '46362006f71a590fa243ad800cc94e8fbfafdb7345203642dd32e2622838ea46', 'queens', 1, 5, 2, 0, '{"max_tier": 7, "min_region": 2, "min_tier": 1, "size": 7}', '{"round":2,"size":7,"regions":["AAAAAAA","BCCDAEE","BCCDAAA","BDDDFFA","GGDDFFA","GGFFFFA","GGFFFAA"],"solution":[4,6,2,0,3,5,1],"tier":5,"deductions":6,"label":"medium"}', 'medium', 99, 7, 5, 'ffd00145b42a7cdea898e938a26a874edb288fc23e09b96408a744de8cf65393', NULL, 0.0002544980000001029, 1798319575.6605, 1, NULL);
INSERT INTO public.chunks VALUES (1, 1, 'generate', 0, '1-2', 2, 'done', 1, NULL, 'builder:2014', 1798319605.446199, 2, '{"seconds": {"grow": 0.000217407999999919, "grade": 2.3112999999685968e-05}, "repairs": 0, "rejections": {}}', NULL, 1798319575.672925, NULL, 1798319575.446199);
INSERT INTO public.chunks VALUES (2, 1, 'validate', 0, '1-2', 2, 'done', 1, NULL, 'builder:2014', 1798319605.775375, 2, NULL, NULL, 1798319575.893611, NULL, 1798319575.775375);
INSERT INTO public.chunks VALUES (3, 1, 'export', 0, '1-2', 2, 'done', 1, NULL, 'builder:2014', 1798319606.039449, 0, NULL, NULL, 1798319576.149772, NULL, 1798319576.039449);
INSERT INTO public.chunks VALUES (4, 2, 'generate', 0, '2-3', 2, 'done', 1, NULL, 'builder:2014', 1798319610.4913, 1, '{"seconds": {"grow": 0.00010624899999989168, "grade": 5.890999999813573e-06}, "repairs": 0, "rejections": {}}', NULL, 1798319582.118954, NULL, 1798319580.4913);
INSERT INTO public.chunks VALUES (5, 2, 'validate', 0, '2-3', 2, 'done', 1, NULL, 'builder:2014', 1798319612.198872, 1, NULL, NULL, 1798319582.271142, NULL, 1798319582.198872);
INSERT INTO public.chunks VALUES (6, 2, 'export', 0, '2-3', 2, 'failed', 1, NULL, 'builder:2014', 1798319612.358913, 0, NULL, 'Some rounds repeat others, so nothing was exported.
Round 2 is the same as round 2 of /srv/studio/packs.', 1798319582.43144, '[{"cause": "repeats", "rounds": "2", "rerolls": 1, "force": false, "folder": ""}]', 1798319582.358913);
INSERT INTO public.chunks VALUES (7, 3, 'generate', 0, '1', 1, 'done', 1, NULL, 'builder:2014', 1798319616.857155, 1, '{"seconds": {"sketch": 8.148299999999331e-05, "repair": 8.265499999993153e-05, "tidy": 0.00013150600000000345, "steer": 0.000358512000000033}, "repairs": 12, "rejections": {}}', NULL, 1798319588.669607, NULL, 1798319586.857155);
INSERT INTO public.chunks VALUES (8, 4, 'validate', 0, '1-3', 3, 'failed', 1, NULL, 'builder:2014', 1798319630.821543, 3, NULL, 'round 2 of queens failed at hash: the board or its stored grade was changed after it was made', 1798319600.941508, '[{"cause": "failed-board", "rounds": "", "rerolls": 0, "force": false, "folder": ""}]', 1798319600.821543);
INSERT INTO public.exports VALUES (1, 1, 'builder', '/srv/studio/packs', '1-2', 1, 385, '22371f4608e904edec6cf98ed7a4e5465eb33c411e68e04f21dda4c43409ca84', 1798319576.139568);
INSERT INTO public.roundsmith_version VALUES ('0002');
INSERT INTO public.runs VALUES (2, 'spring', 'queens', '{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}', '2-3', 2, 25, '{"detached": false, "source": "/srv/studio/spring.toml", "out": "/srv/studio/extra", "avoid": ["/srv/studio/packs"], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": ["hints-en", "kit"], "translations": {"/srv/studio/cats.json": {"language": "en", "messages": {"queens": {"piece": "cat"}}}}, "rotation": 1, "turn": 0}', '5670ab5c2ccc6729', false, '["generate", "validate", "export"]', 'export', 'failed', NULL, 'Some rounds repeat others, so nothing was exported.
Round 2 is the same as round 2 of /srv/studio/packs.', 1798319611.853547, 1798319576.34381, 1798319576.34381, 1798319582.494327, 'repeats', NULL, 1, 0);
INSERT INTO public.runs VALUES (3, 'timed', 'queens', '{"game": "queens", "generator": 2, "seed": 1, "pack_size": 100, "stages": [{"from": 1, "size": 6, "min_tier": 1, "tolerance": 2, "within": 0.1}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}', '1', 1, 25, '{"detached": false, "source": "/srv/studio/timed.toml", "out": null, "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}', '5670ab5c2ccc6729', false, '["generate"]', 'generate', 'done', NULL, NULL, 1798319618.374394, 1798319582.609676, 1798319582.609676, 1798319588.739898, NULL, NULL, 1, 0);
INSERT INTO public.runs VALUES (1, 'spring', 'queens', '{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}', '1-2', 2, 25, '{"detached": false, "source": "/srv/studio/spring.toml", "out": "/srv/studio/packs", "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": false, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}', '5670ab5c2ccc6729', false, '["generate", "validate", "export"]', 'export', 'done', NULL, NULL, 1798319606.028302, 1798319569.01064, 1798319569.01064, 1798319576.194839, NULL, NULL, 1, 0);
INSERT INTO public.runs VALUES (4, 'spring', 'queens', '{"game": "queens", "generator": 1, "seed": 5, "pack_size": 10, "stages": [{"from": 1, "size": 7, "min_tier": 1, "tolerance": 2}, {"from": 11, "size": 8, "min_tier": 1, "deductions": [4, 8], "tolerance": 2}], "wave": {"from": 21, "shape": [0, 1, 2, 3, 2, 1, 0]}, "reroll": {}, "name": null}', '1-3', 3, 25, '{"detached": false, "source": "/srv/studio/spring.toml", "out": null, "avoid": [], "adds_to_folder": false, "force": false, "redo_failed": false, "replay": true, "attachments": [], "translations": {}, "rotation": 1, "turn": 0}', '5670ab5c2ccc6729', false, '["validate"]', 'validate', 'failed', NULL, 'round 2 of queens failed at hash: the board or its stored grade was changed after it was made', 1798319630.161502, 1798319588.899015, 1798319594.415678, 1798319601.006416, 'failed-board', NULL, 2, 5.329367160797119);
INSERT INTO public.validations VALUES (1, '1998e223b6bdd5751a9f409f6490e695c8aaf92dedd3300c5cb64c7136114ecf', '5670ab5c2ccc6729', true, NULL, NULL, 1798319600.937514);
INSERT INTO public.validations VALUES (2, '9515e1264a32cf4ab0c46f6885cb2ecfd520a6adfd041830d5367f1e881e5e3b', '5670ab5c2ccc6729', false, 'hash', 'the board or its stored grade was changed after it was made', 1798319600.937514);
INSERT INTO public.validations VALUES (3, '5a6406cbfef7d8e74f89fdb39374e4d685bc51013b53e0746389ae81946edf11', '5670ab5c2ccc6729', true, NULL, NULL, 1798319600.937514);
SELECT pg_catalog.setval('public.boards_id_seq', 4, true);
SELECT pg_catalog.setval('public.chunks_id_seq', 8, true);
SELECT pg_catalog.setval('public.evidence_id_seq', 1, false);
SELECT pg_catalog.setval('public.exports_id_seq', 1, true);
SELECT pg_catalog.setval('public.runs_id_seq', 4, true);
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
