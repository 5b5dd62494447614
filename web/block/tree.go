package block

import (
	"fmt"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("tree", readTree) }

// A tree is the game tree of a small position.
type tree struct {
	root    game.Position
	rule    game.Rule
	caption data.HTML
}

func readTree(f *fields) Block {
	const most = 5
	kind, rule := f.gameAndRule()
	t := tree{root: f.position(kind), rule: rule, caption: f.paragraphs("text")}
	if t.root.Pieces() > most {
		f.check(f.line, fmt.Errorf("a tree of more than %d pieces fits on no page", most))
	}
	return t
}

func (t tree) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	grown, err := study.Grow(c.Table, t.root, t.rule)
	if err != nil {
		return part.Reply{}, err
	}
	return part.Show(templates.Tree(c.L, branch(c.L, grown), t.caption)), nil
}

func branch(l *data.Language, t study.Tree) templates.Branch {
	b := templates.Branch{Position: t.Position, Result: t.Result(), Label: l.S("outcome." + t.Result())}
	for _, child := range t.Children {
		b.Children = append(b.Children, branch(l, child))
	}
	return b
}
