"""A stand-in for Wikimedia Commons on loopback, serving drawn pictures with invented credits."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from tests.decks.pictures import encoded, scene


class MockCommons(ThreadingHTTPServer):
    def __init__(self, files=30):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.api = f"{self.address}/w/api.php"
        self.files = files
        self.changes = {}  # file number -> fields of its imageinfo to replace
        self.broken = set()  # file numbers whose full download stops half way
        self.next_replies = []  # (status, headers, body), served before anything else
        self.requests = []  # (time, path, query, user agent)
        self.download_seconds = 0
        self.downloading = self.most_at_once = 0
        self.lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def search(self, query):
        if "nothing" in query["gsrsearch"]:
            return {"batchcomplete": True}
        start = int(query.get("gsroffset", 0))
        end = min(start + int(query["gsrlimit"]), self.files)
        pages = [self.page(number, query["iiurlwidth"]) for number in reversed(range(start, end))]
        more = {"continue": {"gsroffset": end, "continue": "gsroffset||"}}
        return {"query": {"pages": pages}} | (more if end < self.files else {})

    def page(self, number, width):
        info = {
            "thumburl": f"{self.address}/thumb/{number}/{width}?utm_source=mock",
            "descriptionurl": f"{self.address}/wiki/File:Scene_{number}.jpg",
            "width": 3000,
            "height": 2000,
            "mime": "image/jpeg",
            "extmetadata": {
                "Artist": {"value": f'<a href="/wiki/User:A">Simulated author {number}</a>'},
                "LicenseShortName": {"value": "CC0"},
            },
        } | self.changes.get(number, {})
        return {"title": f"File:Scene {number}.jpg", "index": number + 1, "imageinfo": [info]}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        server.requests.append((time.monotonic(), url.path, query, self.headers["User-Agent"]))
        if server.next_replies:
            self.reply(*server.next_replies.pop(0))
        elif url.path == "/w/api.php":
            self.reply(200, {}, json.dumps(server.search(query)).encode())
        else:
            self.download(*map(int, url.path.split("/")[2:]))

    def download(self, number, width):
        server = self.server
        with server.lock:
            server.downloading += 1
            server.most_at_once = max(server.most_at_once, server.downloading)
        time.sleep(server.download_seconds)
        picture = encoded(scene(100 + number).resize((width, width * 2 // 3)))
        with server.lock:
            server.downloading -= 1
        cut = len(picture) // 2 if number in server.broken and width > 1000 else None
        self.reply(200, {"Content-Length": len(picture)}, picture[:cut])

    def reply(self, status, headers, body):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
