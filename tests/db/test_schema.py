from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from roundsmith import Failed
from roundsmith.db import schema
from roundsmith.db.database import Database
from roundsmith.db.models import Base
from roundsmith.settings import Settings


def test_the_migrations_end_in_the_models(db):
    def differences(conn):
        assert ScriptDirectory.from_config(schema.alembic_config(conn)).get_heads() == [schema.HEAD]
        context = MigrationContext.configure(conn, opts={"version_table": schema.VERSION_TABLE})
        return compare_metadata(context, Base.metadata)

    assert db.read(schema.revision) == schema.HEAD
    assert db.read(differences) == []


def test_several_first_users_may_race(database_url):
    def first_use(_):
        database = Database(Settings(database_url=database_url))
        revision = database.read(schema.revision)
        database.close()
        return revision

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(first_use, range(4))) == {schema.HEAD}


def test_a_newer_releases_database_is_left_alone(db):
    db.write(lambda conn: conn.execute(text(f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'")))
    with pytest.raises(Failed, match=r"has schema 9999, .* Upgrade Roundsmith"):
        Database(db.settings)
