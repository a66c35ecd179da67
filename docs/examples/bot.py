"""Joins the table whose code it is given, and plays the first legal move each time."""

import json, secrets, sys, time, urllib.error, urllib.request

table_url = f"{sys.argv[1].rstrip('/')}/api/tables/{sys.argv[2]}"  # http://127.0.0.1:7070 BCDFG
token = secrets.token_hex(16)

def ask(path="", body=None):
    data = json.dumps(body).encode() if body else None
    request = urllib.request.Request(table_url + path, data, {"Authorization": f"Bearer {token}"})
    try:
        return json.load(urllib.request.urlopen(request))
    except urllib.error.HTTPError as refusal:
        error = json.load(refusal)["error"]
        return ask() if error["code"] == "stale" else sys.exit(error["message"])

ask()  # shows the dice's commitment, which must be seen before adding to the key
view = ask("/join", {"name": "Firstmove", "contribution": secrets.token_hex(16)})
while view["table"]["phase"] != "over":
    table = view["table"]
    if view["you"]["may_move"]:
        view = ask("/moves", {"version": table["version"], "move": table["play"]["moves"][0]})
    else:
        time.sleep(0.2)  # or wait for the next message on the socket
        view = ask()
print(view["table"]["play"]["result"])
