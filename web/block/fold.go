package block

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("fold", readFold) }

// A fold is text for the curious, which others may pass by.
type fold struct{ caption, text data.HTML }

func readFold(f *fields) Block {
	f.need("caption", "text")
	return fold{f.one("caption").HTML.Inline(), f.paragraphs("text")}
}

func (b fold) Draw(part.Context, address.Block) (part.Reply, error) {
	return part.Show(templates.Fold(b.caption, b.text)), nil
}
