package block

import "github.com/tactix-game/tactix/tablebase/game"

// A Task is a guess, a game or an exercise, as the pupil's record knows it. script/game/course.js reads it.
type Task struct {
	Name  string `json:"name"`
	Tick  string `json:"tick,omitempty"`  // of an exercise
	Waits bool   `json:"waits,omitempty"` // a step ends with it
}

// Tasks returns what there is to do in the lesson, where only some games can be played.
func (l *Lesson) Tasks(canPlay func(game.Position, game.Rule) bool) []Task {
	tasks, exercises := []Task{}, 0
	for i, b := range l.blocks {
		task := Task{Name: tick(l.Name, l.ids[i])}
		switch b := b.(type) {
		case guess:
			task.Name = b.view.Name
		case freeGame:
			if !canPlay(b.preset.Start, b.preset.Rule) {
				continue
			}
		case Exercise:
			if b, ok := b.(challenge); ok && b.kind == "champion" {
				continue // an extra
			}
			task.Tick = l.Ticks[exercises]
			exercises++
		default:
			continue
		}
		if i+1 < len(l.blocks) {
			_, task.Waits = l.blocks[i+1].(wait)
		}
		tasks = append(tasks, task)
	}
	return tasks
}
