"""A stand-in for the model hub on loopback. Like the hub, it redirects and serves ranges."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MockHub:
    def __init__(self, files):
        self.files = files
        self.asked = []  # (name, first byte)
        self.cut_at = None  # no byte from here on is sent
        self.most_at_once = 10**9
        self.ranges = True
        self.status = None
        self.content_type = "application/octet-stream"
        hub = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                hub._answer(self)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        name = request.path.rsplit("/", 1)[1]
        if "/resolve/" in request.path:
            request.send_response(302)
            request.send_header("Location", f"/files/{name}")
            request.end_headers()
            return
        start = int(request.headers["Range"].removeprefix("bytes=")[:-1]) if self.ranges else 0
        self.asked.append((name, start))
        request.send_response(self.status or (206 if self.ranges else 200))
        request.send_header("Content-Type", self.content_type)
        request.send_header("Content-Length", str(len(self.files[name]) - start))
        request.end_headers()
        request.wfile.write(self.files[name][start : self.cut_at][: self.most_at_once])
