//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// These are the loops of gatherPlain and swapPlain, with a vector of four words
// in place of a word. Both keep
//
//	DI  the block that is written    BX   the steps that are left
//	CX  its length                   DX   how many they are
//	AX  i, the vector's first word   R8   step.word, without its two low bits
//	R9  i - R8, its partner's        Y13  the shuffle for those two bits
//	Y14 step.lane                    Y12  step.lanes, in the words that it touches
//	R11 the table of shuffles
//
// Nothing here checks a bound: a block's length must be a power of two, at least
// four, and greater than the word of every step.

// LOAD_STEP takes the next step, and starts at its first vector. It leaves the
// two low bits of step.word in R10.
#define LOAD_STEP \
	MOVQ         step_word(BX), R8;                    \
	MOVQ         R8, R10;                              \
	ANDQ         $3, R10;                              \
	IMUL3Q       $shuffle__size, R10, AX;              \
	VMOVDQU      shuffle_order(R11)(AX*1), Y13;        \
	VPBROADCASTQ step_lane(BX), Y14;                   \
	VPBROADCASTQ step_lanes(BX), Y12;                  \
	VPAND        shuffle_touched(R11)(AX*1), Y12, Y12; \
	ANDQ         $~3, R8;                              \
	MOVQ         R8, AX;                               \
	XORQ         R9, R9;                               \
	ADDQ         $step__size, BX

// NEXT_VECTOR is i = (i + 4) | word, and compares i with the length.
#define NEXT_VECTOR \
	ADDQ $4, AX; \
	ORQ  R8, AX; \
	MOVQ AX, R9; \
	SUBQ R8, R9; \
	CMPQ AX, CX

// GATHER is dst[i] |= Y0 << lane & lanes, and goes on to the next vector.
#define GATHER \
	VPSLLVQ Y14, Y0, Y0;        \
	VPAND   Y12, Y0, Y0;        \
	VPOR    (DI)(AX*8), Y0, Y0; \
	VMOVDQU Y0, (DI)(AX*8);     \
	NEXT_VECTOR

// func gatherAVX2(dst, src []uint64, moves []step, shuffles *[4]shuffle)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ moves_base+48(FP), BX
	MOVQ moves_len+56(FP), DX
	MOVQ shuffles+72(FP), R11

nextStep:
	DECQ DX
	JLT  done
	LOAD_STEP
	TESTQ R10, R10
	JNE   shuffled

	// Most steps need no shuffle, and leaving it out saves about a tenth of the
	// time that 6×6 takes.
straight:
	VMOVDQU (SI)(R9*8), Y0 // src[i-word]
	GATHER
	JLT straight
	JMP nextStep

shuffled:
	VPERMD (SI)(R9*8), Y13, Y0
	GATHER
	JLT shuffled
	JMP nextStep

done:
	VZEROUPPER
	RET

// func swapAVX2(block []uint64, swaps []step, shuffles *[4]shuffle)
TEXT ·swapAVX2(SB), NOSPLIT, $0-56
	MOVQ block_base+0(FP), DI
	MOVQ block_len+8(FP), CX
	MOVQ swaps_base+24(FP), BX
	MOVQ swaps_len+32(FP), DX
	MOVQ shuffles+48(FP), R11

nextStep:
	DECQ DX
	JLT  done
	LOAD_STEP

nextVector:
	VPERMD  (DI)(R9*8), Y13, Y0 // block[i-word]
	VPSRLVQ Y14, Y0, Y0         // >> lane
	VPXOR   (DI)(AX*8), Y0, Y0  // ^ block[i]
	VPAND   Y12, Y0, Y0         // & lanes: differ
	VPXOR   (DI)(AX*8), Y0, Y1
	VMOVDQU Y1, (DI)(AX*8)      // block[i] ^= differ
	VPERMD  Y0, Y13, Y0
	VPSLLVQ Y14, Y0, Y0
	VPXOR   (DI)(R9*8), Y0, Y0
	VMOVDQU Y0, (DI)(R9*8)      // block[i-word] ^= differ << lane
	NEXT_VECTOR
	JLT nextVector
	JMP nextStep

done:
	VZEROUPPER
	RET
