#!/usr/bin/env python3
"""usage: studio_server.py PROGRAM. Tries `gridstep studio` on folders and a site of its own."""
import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
VERSION = subprocess.check_output([PROGRAM, "--version"], text=True).split()[-1]
NEW = {"If-None-Match": "*"}


def put(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


class StudioServer(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = Path(scratch.name).resolve()
        self.game = self.top / "game"
        put(self.top / "runtimes/studio/version", VERSION)
        put(self.top / "runtimes/studio/index.html", "<head></head>")
        put(self.top / "runtimes/studio/engine.wasm", "wasm")
        put(self.top / "secret.xml", "secret")
        self.environment = {**os.environ, "GRIDSTEP_RUNTIMES": str(self.top / "runtimes"), "PATH": str(self.top / "bin")}
        self.start(self.game, "--no-open")

    def start(self, *arguments):
        self.server = server = subprocess.Popen([PROGRAM, "studio", *arguments], env=self.environment, text=True,
                                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(lambda: (server.kill(), server.wait(), server.stdout.close()))
        printed = next(line for line in server.stdout if "http" in line)
        port, self.token = re.search(r"http://127\.0\.0\.1:(\d+)/(?:#token=(\w{32}))?$", printed).groups()
        self.port = int(port)

    def refusal(self, *arguments):
        ended = subprocess.run([PROGRAM, "studio", "--no-open", *arguments], env=self.environment, text=True, capture_output=True)
        self.assertEqual(ended.returncode, 1)
        return ended.stderr

    def ask(self, method, path, body=None, headers=None):
        """A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path, body, {name: value for name, value in headers.items() if value is not None})
        answer = connection.getresponse()
        answer.body = answer.read()
        connection.close()
        return answer

    def connect(self, first_bytes):
        client = socket.create_connection(("127.0.0.1", self.port))
        self.addCleanup(client.close)
        client.sendall(first_bytes)
        return client

    def listing(self):
        return json.loads(self.ask("GET", "/folder").body)

    def test_the_page_needs_no_token_and_holds_none(self):
        page = self.ask("GET", "/?x", headers={"Authorization": None})
        self.assertEqual(page.body, b'<head><meta name="served-folder"></head>')
        self.assertEqual(page.headers["Referrer-Policy"], "no-referrer")
        self.assertEqual(self.ask("HEAD", "/engine.wasm").headers["Content-Type"], "application/wasm")
        for path in ["/../../secret.xml", "/%2e%2e/%2e%2e/secret.xml", f"/{self.top}/secret.xml"]:
            self.assertEqual(self.ask("GET", path).status, 404, path)
        self.assertEqual(self.ask("PUT", "/index.html", "x").status, 405)

    def test_with_no_folder_there_is_only_the_page(self):
        self.start("--no-open")
        self.assertEqual(self.ask("GET", "/").body, b"<head></head>")
        self.assertEqual(self.ask("GET", "/folder").status, 401)

    def test_the_folder_needs_the_token_the_host_and_the_origin(self):
        for status, headers in [
            (401, {"Authorization": None}), (401, {"Authorization": "Bearer "}), (401, {"Authorization": "Bearer " + "0" * 32}),
            (403, {"Host": f"other.test:{self.port}"}), (403, {"Host": "127.0.0.1"}), (403, {"Host": ""}),
            (403, {"Origin": "http://other.test"}), (403, {"Origin": "null"}), (403, {"Origin": "http://127.0.0.1:1"}),
        ]:
            for method, path in [("GET", "/folder"), ("POST", "/folder"), ("GET", "/%66older/a.xml"), ("PUT", "/folder/a.xml")]:
                self.assertEqual(self.ask(method, path, headers={**NEW, **headers}).status, status, (method, headers))
        self.assertFalse(self.game.exists())
        own = {"Host": f"localhost:{self.port}", "Origin": f"http://localhost:{self.port}"}
        self.assertEqual(self.ask("GET", "/folder", headers=own).status, 200)

    def test_it_listens_on_loopback_alone(self):
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        listening = [each[1] for each in sockets if each[1].endswith(f":{self.port:04X}") and each[3] == "0A"]
        self.assertEqual(listening, [f"0100007F:{self.port:04X}"])

    def test_a_write_replaces_only_the_version_that_was_seen(self):
        self.assertEqual(self.listing(), {"path": str(self.game), "files": {}, "leftOut": {}})
        self.assertFalse(self.game.exists())
        path, file = "/folder/maps/%C3%A9%20%25.xml", self.game / "maps/é %.xml"
        first = self.ask("PUT", path, b"one\r\n\xff", NEW).headers["ETag"]
        self.assertEqual(file.read_bytes(), b"one\r\n\xff")
        self.assertEqual(self.listing()["files"], {"maps/é %.xml": first.strip('"')})
        self.assertEqual(self.ask("PUT", path, "two").status, 428)
        self.assertEqual(self.ask("PUT", path, "two", NEW).status, 412)
        file.write_text("theirs")
        for method in ["PUT", "DELETE"]:
            self.assertEqual(self.ask(method, path, headers={"If-Match": first}).status, 412)
        theirs = self.ask("GET", path)
        self.assertEqual(theirs.body, b"theirs")
        second = self.ask("PUT", path, "two", {"If-Match": theirs.headers["ETag"]}).headers["ETag"]
        self.assertEqual([each.read_text() for each in file.parent.iterdir()], ["two"])
        self.assertEqual(self.ask("DELETE", path, headers={"If-Match": second}).status, 200)
        self.assertEqual(self.ask("GET", path).status, 404)
        self.assertEqual(self.ask("PUT", path, "three", {"If-Match": second}).status, 412)

    def test_a_change_within_one_tick_of_the_clock_is_listed(self):
        put(self.game / "a.xml", "one")
        before, stamp = self.listing(), (self.game / "a.xml").stat().st_mtime_ns
        put(self.game / "a.xml", "two")
        os.utime(self.game / "a.xml", ns=(stamp, stamp))
        self.assertNotEqual(self.listing(), before)

    def test_a_read_only_file_is_left_alone(self):
        seen = {"If-Match": self.ask("PUT", "/folder/a.xml", "one", NEW).headers["ETag"]}
        (self.game / "a.xml").chmod(0o444)
        for method in ["PUT", "DELETE"]:
            self.assertIn(b"read-only", self.ask(method, "/folder/a.xml", headers=seen).body)
        self.assertEqual((self.game / "a.xml").read_text(), "one")

    def test_nothing_but_the_games_files_can_be_reached(self):
        for name in ["a.xml", ".git/b.xml", ".c.xml", "run.sh", "keys.json", "page.tsx"]:
            put(self.game / name, "secret")
        put(self.game / "map.json", '{"tilewidth": 8, "layers": []}')
        links = {"out.xml": "../secret.xml", "up": "..", "nowhere.xml": "../new.xml", "git.xml": ".git/b.xml",
                 "run.xml": "run.sh", "keys.xml": "keys.json", "zero.xml": "/dev/zero", "loop.xml": "loop.xml"}
        for name, target in {**links, "same.xml": "a.xml"}.items():
            (self.game / name).symlink_to(target)
        os.mkfifo(self.game / "pipe.xml")
        listing = self.listing()
        self.assertEqual(set(listing["files"]), {"a.xml", "same.xml", "map.json"})
        self.assertEqual(set(listing["leftOut"]), {*links, "pipe.xml"})
        before = sorted(self.top.rglob("*"))
        for path in [*links, "pipe.xml", "up/secret.xml", "up/new/new.xml", "up/game/a.xml", "../secret.xml", "%2e%2e%2fsecret.xml",
                     "..%5csecret.xml", "x/../../secret.xml", f"{self.top}/secret.xml", "C:/a.xml", "run.sh%00.xml", "%c0%ae%c0%ae/x.xml%ff",
                     ".git/b.xml", ".git/hooks/new.xml", ".c.xml", "run.sh", "run.sh.conflict", "keys.json", "page.tsx", "x/" * 40 + "a.xml", ""]:
            for method, headers in [("GET", {}), ("PUT", NEW), ("DELETE", {"If-Match": f'"{listing["files"]["a.xml"]}"'})]:
                self.assertIn(self.ask(method, "/folder/" + path, headers=headers).status, [403, 415], (method, path))
        self.assertEqual(self.ask("PUT", "/folder/package.json", "{}", NEW).status, 415)
        self.assertEqual(sorted(self.top.rglob("*")), before)
        self.assertEqual(self.ask("PUT", "/folder/a.xml.conflict-2", "theirs", NEW).status, 200)

    def test_what_is_too_large_or_is_not_http_is_refused(self):
        self.assertEqual(self.ask("PUT", "/folder/a.png", bytes(65 << 20), NEW).status, 413)
        self.assertEqual(self.ask("PUT", "/folder/a.png", bytes(3 << 20), NEW).status, 200)
        self.assertEqual(self.ask("GET", "/", headers={f"X-{n}": "x" * 1000 for n in range(200)}).status, 431)
        for path in ["/folder/a%2", "/folder/%zz.xml"]:
            self.assertEqual(self.ask("GET", path).status, 400)
        self.assertIn(b" 400 ", self.connect(b"\x16\x03\x01 hello\r\n\r\n").recv(100))
        os.truncate(self.game / "a.png", 65 << 20)
        self.assertIn("64 MiB", self.listing()["leftOut"]["a.png"])
        for number in range(4001):
            (self.game / f"{number}.xml").touch()
        self.assertIn("too much to be one game", self.refusal(self.game))

    def test_slow_clients_hold_nobody_up_and_write_nothing(self):
        head = (f"PUT /folder/a.xml HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nAuthorization: Bearer {self.token}\r\n"
                "If-None-Match: *\r\nContent-Length: 100\r\n\r\n")
        self.connect(head.encode() + b"half").close()
        slow = [self.connect(b"GET / HT") for _ in range(100)]
        self.assertEqual(self.listing()["files"], {})
        for client in slow:
            self.assertEqual(client.recv(1), b"")

    def test_it_stops_at_ctrl_c_and_comes_back_on_the_same_port_with_another_token(self):
        port, token = self.port, self.token
        self.assertIn("cannot listen", self.refusal(self.game, "--port", str(port)))
        self.connect(b"GET")
        self.listing()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(), -signal.SIGINT)
        self.assertNotIn(token, self.server.stdout.read())
        self.start(f"{self.game}/", "--no-open")
        self.assertEqual(self.port, port)
        self.assertNotEqual(self.token, token)
        self.start(self.game, "--no-open")
        self.assertNotEqual(self.port, port)

    def test_the_browser_is_given_a_ticket_that_works_once(self):
        os.mkfifo(self.top / "opened")
        put(self.top / "bin/xdg-open", f'#!/bin/sh\necho "$1" >"{self.top}/opened"\n')
        (self.top / "bin/xdg-open").chmod(0o755)
        self.start(self.game)
        ticket = {"Authorization": "Bearer " + (self.top / "opened").read_text().strip().split("#ticket=")[1]}
        self.assertEqual(self.ask("GET", "/folder", headers=ticket).status, 401)
        self.assertEqual(self.ask("POST", "/folder", headers=ticket).body.decode(), self.token)
        self.assertEqual(self.ask("POST", "/folder", headers=ticket).status, 401)

    def test_it_says_what_is_missing(self):
        self.assertIn("cannot read the folder", self.refusal(self.top / "secret.xml"))
        (self.top / "runtimes/studio/version").unlink()
        self.assertIn("./dev studio", self.refusal(self.game))


unittest.main()
