package page_test

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMain(m *testing.M) { Main(m) }
