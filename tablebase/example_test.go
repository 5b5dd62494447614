package tablebase_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/generate"
	"github.com/tactix-game/tactix/tablebase/notation"
)

func Example() {
	check := func(err error) {
		if err != nil {
			log.Panic(err)
		}
	}
	dir, err := os.MkdirTemp("", "tactix")
	check(err)
	defer os.RemoveAll(dir)

	path := filepath.Join(dir, "tactix.db")
	_, err = generate.File(context.Background(), path, generate.Options{Side: 4})
	check(err)

	db, err := tablebase.Open(path)
	check(err)
	defer db.Close()

	p, err := notation.Parse(game.TacTix, "110/010")
	check(err)
	ranking, err := db.Rank(p, game.Misere)
	check(err)

	fmt.Println(ranking.Result(), "in", ranking.MovesLeft)
	for _, m := range ranking.Winning() {
		fmt.Println(m, "leaves", m.After)
	}
	// Output:
	// win in 2
	// a1-b1 leaves 000/010
	// b1-b2 leaves 100/000
}
