package reason_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

func TestADrawingTurnsWithItsPieces(t *testing.T) {
	for _, picture := range reason.FourByFour.Pictures {
		for turn := range game.Symmetry(8) {
			turned := picture.Position.Transform(turn)
			drawing := reason.FourByFour.CaseLike(turned).TurnedLike(turned).Drawing()
			var under uint64 // the squares to which SVG takes the drawing's own
			for _, s := range picture.Position.Squares() {
				x, y := 10*s.Col, 10*s.Row
				for _, matrix := range slices.Backward(strings.Split(drawing.Transform, "matrix")[1:]) {
					var a, b, c, d, e, f int
					if _, err := fmt.Sscanf(matrix, "(%d %d %d %d %d %d)", &a, &b, &c, &d, &e, &f); err != nil {
						t.Fatal(err)
					}
					x, y = a*x+c*y+e, b*x+d*y+f
				}
				under |= 1 << (8*(y/10) + x/10)
			}
			if under != turned.Bits() || drawing.Pieces != under {
				t.Errorf("the %s of %v is drawn round %v", picture.Name, turned, turned.WithBits(under))
			}
		}
	}
}
