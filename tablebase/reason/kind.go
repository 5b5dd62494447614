package reason

// A Kind is a kind of reason. A smaller one is simpler.
type Kind int

// The kinds.
const (
	Lone     Kind = iota // every piece is alone, and their number decides
	Twins                // the groups or heaps come in equal pairs, so moves can be copied
	Mirror               // a half turn changes nothing, so moves can be copied
	OwnTwins             // as Twins, but some group is its own twin, by a half turn
	Ones                 // each group stands for a heap of 1, and their number decides
	Equal                // the groups stand for heaps that come in equal pairs
	Heaps                // the groups stand for other heaps that are lost in Nim
	Picture              // it is like a picture of a proof
	OnTheMap             // the queen stands on a losing square
	Computed             // the table says so. On a board, Lines gives its proof by cases
)

var kindNames = [...]struct{ own, family string }{
	Lone:     {"lone", "lone"},
	Twins:    {"twins", "copycat"},
	Mirror:   {"mirror", "copycat"},
	OwnTwins: {"own-twins", "copycat"},
	Ones:     {"ones", "heaps"},
	Equal:    {"equal", "heaps"},
	Heaps:    {"heaps", "heaps"},
	Picture:  {"picture", "picture"},
	OnTheMap: {"map", "map"},
	Computed: {"table", "table"},
}

// String returns its name in messages, and in the script.
func (k Kind) String() string { return kindNames[k].own }

// Family returns its name in JSON and in captions, which kinds with one idea share.
func (k Kind) Family() string { return kindNames[k].family }

// Copies reports whether the winner copies.
func (k Kind) Copies() bool { return k == Twins || k == Mirror || k == OwnTwins }

// UsesHeaps reports whether the reason needs the theory of Nim.
func (k Kind) UsesHeaps() bool { return k == Ones || k == Equal || k == Heaps }
