"""OR-Tools CP-SAT on one worker. The time is the solver's own, without building the model."""
import json
import resource
import sys

from ortools.sat.python import cp_model


def solve(task, seconds):
    model = cp_model.CpModel()
    squares = [model.NewBoolVar("") for _ in task["free"]]
    for clique in task["cliques"]:
        model.AddAtMostOne(squares[i] for i in clique)
    for need in task.get("needs", []):
        model.AddBoolOr([squares[i] for i in need])
    if "add" in task:
        model.Add(sum(squares) == task["add"])
    terms = [weight * square for weight, square in zip(task.get("weights", [1] * len(squares)), squares)]
    for need in task.get("rewards", []):
        is_met = model.NewBoolVar("")
        terms.append(need["reward"] * is_met)
        if need["reward"] > 0:
            model.AddBoolOr([is_met.Not()] + [squares[i] for i in need["sets"]])
        else:
            for i in need["sets"]:
                model.AddImplication(squares[i], is_met)
    (model.Minimize if "needs" in task else model.Maximize)(sum(terms) + task.get("base", 0))
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    # Alone, a worker leaves the cliques out of its LP unless told, and then proves far fewer.
    solver.parameters.linearization_level = 2
    status = solver.Solve(model)
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    return {
        "ms": 1000 * solver.WallTime(),
        "optimal": status == cp_model.OPTIMAL,
        "added": round(solver.ObjectiveValue()) if found else None,
        "bound": solver.BestObjectiveBound() if found else None,
    }


tasks = json.load(sys.stdin)
solve(tasks["models"][0], 1)
results = [solve(task, tasks["seconds"]) for task in tasks["models"]]
print(json.dumps({"results": results, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}))
