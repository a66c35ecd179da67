"""Grades an agent: `hint --batch` gives its legal moves and their costs, and `review` sums up its games."""

import collections, json, random, subprocess

def agent(dice, moves):
    """Yours goes here. This one collects its commonest face, and otherwise takes the last box."""
    face = max(dice, key=dice.count)
    wanted = ["keep " + face * dice.count(face), "score " + BOXES[int(face) - 1]]
    return next((move for move in wanted if move in moves), max(moves))

BOXES = """ones twos threes fours fives sixes one-pair two-pairs three-of-a-kind four-of-a-kind
    small-straight large-straight full-house chance yatzy""".split()
coach = subprocess.Popen(["dicecup", "hint", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
lost, records = collections.Counter(), ""
for game in range(20):
    records += "dicecup 1\ngame: yatzy\nplayer: Agent\n"
    boxes, upper = list(BOXES), 0
    while boxes:
        kept, steps = "", []
        for rerolls in (2, 1, 0):
            dice = kept + "".join(random.choices("123456", k=5 - len(kept)))
            position = f"yatzy --open {','.join(boxes)} --upper {upper} --dice {dice} --rerolls {rerolls}"
            print(position, file=coach.stdin, flush=True)
            costs = {it["move"]: it["cost"] for it in json.loads(coach.stdout.readline())["moves"]}
            move = agent(dice, list(costs))
            verb, rest = move.split()
            lost[verb] += costs[move]
            steps += [f"roll {dice}", move]
            if verb == "score":
                break
            kept = rest.replace("none", "")
        boxes.remove(rest)
        face = BOXES.index(rest) + 1
        upper += face * dice.count(str(face)) if face <= 6 else 0
        records += f"Agent: {', '.join(steps)}\n"

print(f"Lost in a game: {lost['keep'] / 20:.1f} on keeps, {lost['score'] / 20:.1f} on boxes")
reviews = subprocess.check_output(["dicecup", "review", "-", "--json"], input=records, text=True)
players = [json.loads(line)["players"][0] for line in reviews.splitlines()]
for figure in ("score", "luck", "errors"):
    print(f"Mean {figure}: {sum(player[figure] for player in players) / len(players):.1f}")
