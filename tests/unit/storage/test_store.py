"""A store's files are made, migrated, screened and changed in one way."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from pyproj import CRS

from erosion_control.core.errors import InputError
from erosion_control.core.model.columns import Column
from erosion_control.core.storage.geopackage import TableSpec, columns, read_records, write_record
from erosion_control.core.storage.store import KEY_AND_VALUE, Store, by_name

INFO = TableSpec("well_info", KEY_AND_VALUE)
WELLS = TableSpec("wells", columns(name=str), "Point")
DEPTH = Column("depth_ft", "Depth", float, since=3)
FIRST = Store(
    parameter="WELLS",
    noun="well book",
    wrong_file="not a well book",
    tables=by_name(INFO, WELLS),
    info_table=INFO.name,
    crs_table=WELLS.name,
)
THIRD = replace(
    FIRST,
    tables=by_name(
        INFO,
        replace(WELLS, columns=(*WELLS.columns, DEPTH)),
        TableSpec("borings", columns(soil=str), "Point", since=2),
    ),
)


@pytest.fixture
def book(tmp_path):
    path = tmp_path / "wells.gpkg"
    with FIRST.creating(path, CRS.from_epsg(8193).to_wkt()) as file:
        write_record(file.GetLayerByName("wells"), {"name": "North"})
    return path


def sql(path: Path, statement: str):
    with closing(sqlite3.connect(path)) as file, file:
        return file.execute(statement).fetchall()


def read(store, path, table="wells"):
    with store.reading(path) as file:
        return read_records(file, table)


def test_the_format_is_that_of_the_newest_table_or_column():
    assert (FIRST.format, THIRD.format) == (1, 3)


def test_an_older_file_reads_as_a_new_one_and_is_not_changed(book):
    before = book.read_bytes()
    assert read(THIRD, book) == [{"name": "North", "depth_ft": ""}]
    assert read(THIRD, book, "borings") == []
    assert (book.read_bytes(), THIRD.is_current(book)) == (before, False)


def test_a_change_brings_the_newer_tables_and_columns(book):
    with THIRD.editing(book) as file:
        write_record(file.GetLayerByName("borings"), {"soil": "clay"})
    assert sql(book, "SELECT name, depth_ft FROM wells") == [("North", None)]
    assert sql(book, "SELECT soil FROM borings") == [("clay",)]
    with pytest.raises(InputError, match="has format 3"):
        read(FIRST, book)


def test_a_change_that_fails_takes_its_migration_back(book):
    def fail_halfway():
        with THIRD.editing(book) as file:
            write_record(file.GetLayerByName("wells"), {"name": "South"})
            raise KeyError

    before = book.read_bytes()
    with pytest.raises(KeyError):
        fail_halfway()
    assert book.read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "lost"),
    [
        ("DELETE FROM gpkg_contents WHERE table_name = 'borings'", "'borings'"),
        ("ALTER TABLE wells RENAME COLUMN depth_ft TO depth", "'wells.depth_ft'"),
    ],
)
def test_a_file_that_has_lost_part_of_its_own_format_is_refused(book, harm, lost):
    with THIRD.editing(book):
        pass
    sql(book, harm)
    with pytest.raises(InputError, match=f"has lost {lost}"):
        read(THIRD, book)


def test_a_loss_is_not_made_good_by_a_migration(book):
    sql(book, "ALTER TABLE wells RENAME COLUMN name TO title")
    with pytest.raises(InputError, match=r"has lost 'wells\.name'"), THIRD.editing(book):
        pass


def test_a_user_s_table_is_never_taken_for_a_new_one(book):
    sql(book, "CREATE TABLE borings AS SELECT 'mine' AS soil")
    assert read(THIRD, book, "borings") == []
    with pytest.raises(InputError, match="of your own"), THIRD.editing(book):
        pass
    with replace(THIRD, renames_own_tables=True).editing(book):
        pass
    assert sql(book, "SELECT soil FROM own_borings") == [("mine",)]


def test_every_store_screens_its_files(book):
    sql(book, "CREATE VIEW borings AS SELECT 1")
    with pytest.raises(InputError, match="by a view"):
        read(THIRD, book)
