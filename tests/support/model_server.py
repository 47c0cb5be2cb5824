"""A loopback web server with files to download, which can be told to misbehave."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ModelServer(ThreadingHTTPServer):
    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.requests = []
        """The file's name and the first byte asked for."""
        self.breaks_off_at = None
        self.honours_ranges = True
        self.address = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.rpartition("/")[2]
        first, _, last = self.headers.get("Range", "bytes=0-").removeprefix("bytes=").partition("-")
        self.server.requests.append((name, int(first)))
        if name not in self.server.files:
            self.send_error(404)
            return
        content, in_part = self.server.files[name], bool(last) and self.server.honours_ranges
        start, end = (int(first), min(int(last) + 1, len(content))) if in_part else (0, len(content))
        self.send_response(206 if in_part else 200)
        self.send_header("Content-Length", str(end - start))
        self.end_headers()
        with contextlib.suppress(ConnectionError):  # A client that has its part hangs up.
            self.wfile.write(content[: self.server.breaks_off_at][start:end])

    def log_message(self, *ignored):
        pass
