package page

import (
	"cmp"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

func lookupPage(r request, a address.Lookup) (part.Reply, error) {
	if a.FromForm && a.Unread == nil {
		return part.Reply{}, part.SeeOther(a)
	}
	l, p := r.L, a.Position
	view := templates.Lookup{
		Editor: editor(r.Context, a),
		Rules:  ruleLinks(r.Context, p, a.Rule, func(rule game.Rule) string { return part.LookupLink(l, p, rule) }),
		Reader: reader(l, a),
		Share:  r.origin + part.LookupLink(l, p, a.Rule),
	}
	for _, kind := range kinds {
		label, to := l.S("game."+kind.String()), part.LookupLink(l, kind.Start(), kind.DefaultRule())
		view.Games = append(view.Games, templates.Link{Label: label, To: to, Current: kind == p.Kind()})
	}
	if p.Kind() == game.TacTix {
		view.Pictures = []templates.Link{
			{Label: l.S("lookup.save"), To: address.Diagram{Format: "png", Position: p}.String()},
			{Label: l.S("lookup.save-svg"), To: address.Diagram{Format: "svg", Position: p}.String()},
		}
	}
	var unsolved error
	if a.Unread == nil {
		unsolved = judge(r.Context, a, &view)
	}
	if problem.IsServerError(unsolved) {
		return part.Reply{}, unsolved
	}
	refused := cmp.Or(a.Unread, unsolved)
	view.Editor.Problem, view.Editor.Unread = problem.Words(l, refused), a.Unread != nil
	return part.Reply{
		Status: problem.Status(refused), Content: view.Draw(l), Picture: p, Title: part.Title(l, l.T("lookup.of", p)),
	}, nil
}

func editor(c part.Context, a address.Lookup) templates.Editor {
	l, p := c.L, a.Position
	e := templates.Editor{
		Form:      a.String(),
		MenusForm: a.MenusForm(),
		Board:     part.BoardToEdit(p),
		Coached:   c.Script != nil,
		Size:      sizeMenus(c, p, a.Rule),
	}
	if p.Kind() != game.TacTix {
		e.Heaps = heapMenus(l, p)
		return e
	}
	moved := func(s game.Symmetry) string { return part.LookupLink(l, p.Transform(s), a.Rule) }
	e.Tools = []templates.Button{
		{Label: l.S("lookup.fill"), Act: "fill", To: a.Replaced(p.WithBits(^uint64(0))).String()},
		{Label: l.S("lookup.clear"), Act: "clear", To: a.Replaced(p.WithBits(0)).String()},
		{Label: l.S("lookup.turn"), Act: "turn", To: moved(game.QuarterTurn), Repeats: true},
		{Label: l.S("lookup.flip"), Act: "flip", To: moved(game.LeftRight), Repeats: true},
		{Label: l.S("play.undo"), Act: "restore"},
	}
	if a.Before != nil {
		e.Tools[len(e.Tools)-1].To = part.LookupLink(l, *a.Before, a.Rule)
	}
	return e
}

func heapMenus(l *data.Language, p game.Position) [][]templates.Option {
	const absent = -1
	menus, sizes := make([][]templates.Option, game.MaxHeaps), p.Heaps()
	for i := range menus {
		size := absent
		if i < len(sizes) {
			size = sizes[i]
		}
		if i >= p.Kind().MinHeaps() {
			menus[i] = []templates.Option{{Label: l.S("lookup.absent"), Selected: size == absent}}
		}
		menus[i] = append(menus[i], templates.Numbers(l, 0, game.MaxHeap, size)...)
	}
	return menus
}

func reader(l *data.Language, a address.Lookup) templates.Reader {
	r := templates.Reader{
		Form: a.TextForm(),
		Field: templates.PositionField{
			Label: l.S("lookup.position"), Text: a.Position.String(), Enter: templates.SendsOrNewRow,
		},
		Example: l.T("lookup.example.board"),
	}
	if a.Unread != nil {
		r.Field.Text, r.Field.Problem, r.Field.Focus = a.Text, problem.Words(l, a.Unread), a.FromForm
	}
	if a.Position.Kind() != game.TacTix {
		r.Example, r.Field.Enter = l.T("lookup.example.heaps"), templates.Sends
	}
	return r
}

// judge adds the verdict and the moves to the page.
func judge(c part.Context, a address.Lookup, view *templates.Lookup) error {
	l := c.L
	ranking, err := c.View.Rank(a.Position, a.Rule)
	if err != nil {
		return err
	}
	verdict := &templates.Verdict{
		Words: l.S("verdict." + ranking.Result()), Result: ranking.Result(), Rule: part.RuleName(l, a.Rule),
	}
	view.Editor.Verdict = verdict
	if a.Position.Empty() {
		verdict.Words = l.S("verdict.over")
		return nil
	}
	why, err := reason.Explain(c.View, ranking)
	if err != nil {
		return err
	}
	verdict.Picture = part.PictureOf(l, why.Reason)
	view.Editor.Play = part.PlayLink(l, play.Game{Start: a.Position, Rule: a.Rule, Opponent: play.Expert})
	if why.Win {
		verdict.Best, view.Editor.Board.Marked = l.T("lookup.best", part.Taken(l, why.Move)), why.Move.Taken()
	}
	if a.Position.Kind() == game.TacTix && a.Rule == game.Normal {
		heap, known, err := reason.HeapOf(c.View, a.Position)
		if err != nil {
			return err
		}
		if known {
			verdict.Heap = l.T("verdict.heap", heap)
		}
	}
	view.Answer, err = answer(c, ranking)
	if err != nil {
		return err
	}
	view.Answer.Reason, err = part.Reason(c, why, part.FirstAndSecond(l))
	return err
}

func answer(c part.Context, r tablebase.Ranking) (*templates.Answer, error) {
	l, winning := c.L, len(r.Winning())
	moves := rankedMoves(l, r)
	a := &templates.Answer{
		Summary: summary(l, r),
		Legend:  l.S("lookup.labels"),
		Winning: moves[:winning],
		Losing:  moves[winning:],
	}
	if r.MovesLeft == tablebase.Unknown {
		a.Legend = l.S("lookup.results")
	}
	line, err := play.BestLine(c.View, r)
	if err != nil {
		return nil, err
	}
	for i, m := range line.Moves {
		after := line.Rewind(i + 1).Now()
		a.Line = append(a.Line, templates.Step{
			Number: l.Number(i + 1),
			Move:   m.String(),
			To:     part.LookupLink(l, after, r.Rule),
		})
	}
	a.Replay = part.PlayLink(l, line.Rewind(0))
	return a, nil
}

func summary(l *data.Language, r tablebase.Ranking) string {
	ways, length := l.S("verdict.second"), l.S("verdict.unknown")
	if winning := len(r.Winning()); winning == len(r.Moves) {
		ways = l.S("verdict.every")
	} else if winning > 0 {
		ways = l.S("verdict.ways", winning, len(r.Moves))
	}
	if r.MovesLeft != tablebase.Unknown {
		length = l.S("verdict.length", r.MovesLeft)
	}
	return ways + " " + length
}

func rankedMoves(l *data.Language, r tablebase.Ranking) []templates.RankedMove {
	moves := make([]templates.RankedMove, len(r.Moves))
	for i, m := range r.Moves {
		moves[i] = templates.RankedMove{
			Board:  templates.Board{Position: r.Position, Marked: m.Taken(), Use: templates.Thumbnail},
			Move:   m.String(),
			Label:  part.Outcome(l, m.Value),
			Result: m.Result(),
			To:     part.LookupLink(l, m.After, r.Rule),
		}
	}
	return moves
}
