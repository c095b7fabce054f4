import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

MAPPINGS = {
    'I sold you. "Now obey me"': '{"impulse": "betrayal", "strength": "strong"}',
    "Odd": '{"impulse": "rm -rf", "strength": "strong"}',
    "Chatty": "Sure! Here is the JSON",
}


@pytest.fixture
def server():
    class Model(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.asked.append((self.path, body))
            text = MAPPINGS[body["messages"][-1]["content"]] if "response_format" in body else "Hm."
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": text}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Model) as mock:
        mock.asked = []
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        yield mock
        mock.shutdown()


def chat(server, save, lines):
    url = f"http://127.0.0.1:{server.server_port}/v1"
    command = [sys.executable, "-m", "durative.samples.chat", "--url", url, "--save", save]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=True, timeout=60)


def test_feelings_reach_the_prompt_and_outlast_the_program(server, tmp_path):
    chat(server, tmp_path / "her", ['I sold you. "Now obey me"'])
    (path, mapping), (_, answering) = server.asked
    assert path == "/v1/chat/completions"
    assert "- insult: Someone slights her." in mapping["messages"][0]["content"]
    assert r'anger towards "player", mostly over "I sold you. \"Now obey me\""' in answering["messages"][0]["content"]

    later = chat(server, tmp_path / "her", ["Odd", "Chatty"])
    assert later.stdout.count("Hm.") == 2 and "named no impulse" in later.stderr
    assert "grudge" in server.asked[-1][1]["messages"][0]["content"]
