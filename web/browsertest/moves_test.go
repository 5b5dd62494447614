package browsertest

import (
	"fmt"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// position reads the board of a region.
func (b browser) position(region string) game.Position {
	b.Helper()
	const sizes = "[...document.querySelectorAll(%q)].map(e => e.querySelectorAll('.p').length)"
	if heaps := b.eval(sizes, region+" .table .pile"); heaps != "" {
		return Must(notation.Parse(game.Nim, heaps))
	}
	var pieces []game.Square
	for name := range strings.FieldsSeq(b.eval("[...document.querySelectorAll(%q)].map(e => e.value).join(' ')", region+" .table input.p")) {
		pieces = append(pieces, Must(notation.ParseSquare(name)))
	}
	return Must(game.NewBoard(game.MaxSide, game.MaxSide, pieces...))
}

func (b browser) play(region string, m game.Move) {
	b.Helper()
	b.pick(region, m)
	b.press(region, "[value=move]")
}

// pick selects the pieces of a move.
func (b browser) pick(region string, m game.Move) {
	b.Helper()
	for _, s := range m.Taken().Squares() {
		b.tap(fmt.Sprintf("%s .board [value=%v]", region, s))
	}
	for i, n := range m.Taken().Heaps() {
		if n > 0 {
			b.tap(fmt.Sprintf(`%s [name=take%d][value="%d"]`, region, i+1, n))
		}
	}
}

// playOut makes the best move until the board is empty.
func (b browser) playOut(region string, rule game.Rule) {
	b.Helper()
	for p := b.position(region); !p.Empty(); {
		b.play(region, Must(b.DB.Rank(p, rule)).Moves[0].Move)
		before := p
		if p = b.position(region); p == before {
			b.Fatalf("a move in %v changed nothing", p)
		}
	}
}

// squares taps squares of a region's board.
func (b browser) squares(region, names string) {
	b.Helper()
	for name := range strings.FieldsSeq(names) {
		b.tap(fmt.Sprintf("%s .board [value=%q]", region, name))
	}
}

// take makes a move on a region's board.
func (b browser) take(region, squares string) {
	b.Helper()
	b.squares(region, squares)
	b.press(region, "[value=move]")
}

// exactPosition is position with the board's own size, and the game's own kind.
func (b browser) exactPosition(id string, kind game.Kind) game.Position {
	b.Helper()
	if kind != game.TacTix {
		return Must(game.NewHeaps(kind, b.position(id).Heaps()...))
	}
	return Board(b.eval(`(board => [...board.querySelectorAll(":scope > :is(i, input)")].map((e, i) =>
		(i > 0 && i %% board.dataset.cols === 0 ? "/" : "") + Number(e.matches(".p"))).join(""))(document.querySelector(%q))`, id+" .table .board"))
}

// bestMove makes a winning move, with no mouse.
func (b browser) bestMove(id string, kind game.Kind, rule game.Rule) {
	b.Helper()
	ranking := Must(b.DB.Rank(b.exactPosition(id, kind), rule))
	if len(ranking.Winning()) == 0 {
		b.Fatalf("%s is not won, and %v is left: %s", id, ranking.Position, b.text(id+" .status"))
	}
	var controls []string
	for _, s := range ranking.Moves[0].Taken().Squares() {
		controls = append(controls, fmt.Sprintf("%s .board [value=%v]", id, s))
	}
	for i, n := range ranking.Moves[0].Taken().Heaps() {
		controls = append(controls, fmt.Sprintf(`%s [name=take%d][value="%d"]`, id, i+1, n))
	}
	// Unlike clicks, this does not make the site's script ask ahead for the answer to each part of the move.
	b.eval(`document.querySelectorAll(%q).forEach(piece => piece.checked = true)`, strings.Join(controls, ", "))
	b.click(id + " [value=move]")
}

// finishGame chooses the right side if there is a choice, and makes best moves until the exercise is solved.
func (b browser) finishGame(id string, kind game.Kind, rule game.Rule) {
	b.Helper()
	if b.count(id+` [data-act^="side"]`) != "0" {
		side := map[bool]string{true: "me", false: "computer"}[Must(b.DB.Lookup(b.exactPosition(id, kind), rule)).Win]
		b.click(fmt.Sprintf(`%s [data-act="side:%s"]`, id, side))
	}
	for b.count(id+"[data-solved]") == "0" {
		b.bestMove(id, kind, rule)
	}
}
