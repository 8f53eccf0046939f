"""A Battlesnake bot that heads for the nearest food. Run it with: python3 bot.py [PORT]"""
import json, sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MOVES = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

def choose_move(board, you):
    def cost(move):
        x, y = you["head"]["x"] + MOVES[move][0], you["head"]["y"] + MOVES[move][1]
        is_outside = not (0 <= x < board["width"] and 0 <= y < board["height"])
        is_taken = any({"x": x, "y": y} in snake["body"][:-1] for snake in board["snakes"])
        distance = min((abs(x - it["x"]) + abs(y - it["y"]) for it in board["food"]), default=0)
        return is_outside or is_taken, distance
    return min(MOVES, key=cost)

class Bot(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer({"apiversion": "1"})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer({"move": choose_move(request["board"], request["you"])} if self.path == "/move" else {})

    def answer(self, reply):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000), Bot)
print(f"Listening on http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
