import threading
from concurrent.futures import ThreadPoolExecutor

from gongzhu.server.database import open_database


def test_closing_the_database_leaves_a_working_thread_its_connection(tmp_path):
    connected, closed = threading.Event(), threading.Event()

    def work(db):
        with db.connection_context():
            connected.set()
            closed.wait(30)
            return db.execute_sql("SELECT 7").fetchall()

    with ThreadPoolExecutor(1) as pool:
        with open_database(str(tmp_path / "server.sqlite3")) as db:
            answer = pool.submit(work, db)
            connected.wait(30)
        closed.set()
        assert answer.result() == [(7,)]
