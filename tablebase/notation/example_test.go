package notation_test

import (
	"fmt"
	"log"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

func Example() {
	p, err := notation.Parse(game.TacTix, "Homework 1\nx x x\n. x x\n")
	if err != nil {
		log.Fatal(err)
	}
	m, err := notation.ParseMove(p, "C2-C1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p, "after", m)
	fmt.Print(notation.Diagram(p.Play(m)))

	_, err = notation.Parse(game.TacTix, "110/01/001")
	fmt.Println(err)
	// Output:
	// 111/011 after c1-c2
	//   a b c
	// 1 ● ● ·
	// 2 · ● ·
	// row 2 has a length of 2, where 3 was expected
}
