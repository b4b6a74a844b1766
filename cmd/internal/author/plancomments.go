package author

import (
	"example.com/mazejudge/cmd/internal/locale"
	"example.com/mazejudge/judge/message"
)

var (
	sampleComment = message.Define("plan.sample", "shown in the statement")
	basicComment  = message.Define("plan.basic", "exactly one route")
	loopsComment  = message.Define("plan.loops", "loops, and so several routes")
	edgeComment   = message.Define("plan.edge", "odd shapes and odd ends")
	largeComment  = message.Define("plan.large", "speed, memory and long paths")
)

// planComments are the messages that plan.toml.tmpl asks for with t.
var planComments = locale.Phrasebook{
	message.Define("plan.title", "The way through a maze"),
	message.Define("plan.slip-credit", `The percentage of the points that goes to a program whose only fault is a
printing slip, such as counting from 1. With 0, it is graded as it stands.`),
	message.Define("plan.time", "CPU time for C; each language has a factor"),
	message.Define("plan.memory", "the stack may use all of it; each language has a factor"),
	message.Define("plan.rows", "the largest maze; change the recipes below with it"),
	message.Define("plan.mazes", `"one", "count", "to-end" or "until"`),
	message.Define("plan.last-line", "it comes after the last maze"),
	message.Define("plan.size", `"rows cols", "cols rows", "side", "none" or "absent"`),
	message.Define("plan.cells", `"packed" or "spaced"`),
	message.Define("plan.ends", `"marked", "before-grid", "after-grid" or "corners"`),
	message.Define("plan.origin", "the number of the first row and column"),
	message.Define("plan.border", "a wall all round every maze; it counts in the size"),
	message.Define("plan.input-file", `With file = "maze.in", the input is also in that file (format_version = 2).`),
	message.Define("plan.parts", `in order, from "length", "cells", "moves", "maze"`),
	message.Define("plan.label", "before each answer; {n} is the number of the maze"),
	message.Define("plan.heading", "before each path"),
	message.Define("plan.length-in", `both ends included; or "steps"`),
	message.Define("plan.length-in-text", "the length may stand in a sentence"),
	message.Define("plan.cell", "r is the row, and c the column"),
	message.Define("plan.separator", "it may stand between the steps"),
	message.Define("plan.mark", "on the cells of the path"),
	message.Define("plan.mark-ends", "on the start and the exit too"),
	message.Define("plan.any-path", "any legal path will do"),
	message.Define("plan.alphabetical", "true accepts only the moves that come first in the alphabet"),
	message.Define("plan.other-text", `"reject", or "ignore": prompts and remarks do no harm`),
	message.Define("plan.no-path", "what to print where there is no path"),
	message.Define("plan.always-a-path", `Without no_path, such as ["-1"], every case must have a path.`),
	message.Define("plan.output-file", `With file = "maze.out", the answer is read from that file (format_version = 2).`),
	message.Define("plan.groups", `A group earns its points when all of its cases pass. Its cases are the files
in cases/GROUP/, by name, and then the mazes made from its recipes. Kinds:
open, scatter, perfect, loops, snake, spiral, rooms, walled.`),
}
