package study

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Condition is a statement about a board, such as "not:pieces:3-6".
type Condition struct {
	Not      bool
	Property int    // its place in Properties
	Count    string // "even", "odd", "5" or "3-6", if the property is counted
	values   uint32 // bit n is set if the condition holds where the property is n
}

// A ConditionError is for a text that is no condition.
type ConditionError struct{ Text string }

func (e ConditionError) Error() string {
	return fmt.Sprintf(`%.40q is no condition: they look like "isolated", "pieces:even" or "not:groups:2-3"`, e.Text)
}

var span = regexp.MustCompile(`^([0-9]{1,2})(?:-([0-9]{1,2}))?$`)

// ParseCondition is the inverse of [Condition.String].
func ParseCondition(text string) (Condition, error) {
	var c Condition
	var name string
	name, c.Not = strings.CutPrefix(text, "not:")
	c.Property = slices.IndexFunc(Properties[:], func(p Property) bool {
		return !p.Counted && name == p.Name || p.Counted && strings.HasPrefix(name, p.Name+":")
	})
	if c.Property < 0 {
		return Condition{}, ConditionError{text}
	}
	c.values = 1 << 1
	if Properties[c.Property].Counted {
		_, c.Count, _ = strings.Cut(name, ":")
		from, to, ok := c.Span()
		switch {
		case c.Count == "even":
			c.values = 0x5555_5555
		case c.Count == "odd":
			c.values = 0xaaaa_aaaa
		case ok:
			c.values = uint32(1)<<(to+1) - uint32(1)<<from
		default:
			return Condition{}, ConditionError{text}
		}
	}
	if c.Not {
		c.values = ^c.values
	}
	c.values &^= 1 << undefined
	return c, nil
}

// Span returns the ends of a count that is a number or a range.
func (c Condition) Span() (from, to int, ok bool) {
	ends := span.FindStringSubmatch(c.Count)
	if ends == nil {
		return 0, 0, false
	}
	from, _ = strconv.Atoi(ends[1]) // the pattern has seen to it
	to, _ = strconv.Atoi(cmp.Or(ends[2], ends[1]))
	return from, to, from <= to
}

// Head returns the condition without its count.
func (c Condition) Head() string {
	if c.Not {
		return "not:" + Properties[c.Property].Name
	}
	return Properties[c.Property].Name
}

func (c Condition) String() string { return strings.TrimSuffix(c.Head()+":"+c.Count, ":") }

func meets(p game.Position, conditions []Condition) bool {
	groups := p.Groups()
	for _, c := range conditions {
		if c.values>>Properties[c.Property].measure(p, groups)&1 == 0 {
			return false
		}
	}
	return true
}
