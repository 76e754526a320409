package baseline

// block holds 8×8 coefficients, row by row. An inverse transform of only the
// lowest n of them along a side gives n samples: the block at n/8 of its size.
type block [64]float32

// Cosines of sixteenths of π.
const (
	cos1 = 0.9807852804
	cos2 = 0.9238795325
	cos3 = 0.8314696123
	cos4 = 0.7071067812
	cos5 = 0.5555702330
	cos6 = 0.3826834324
	cos7 = 0.1950903220
)

// weight is the factor of T.81 A.3.3 for one frequency, which the transforms
// here expect to be applied already.
func weight(frequency int) float32 {
	if frequency == 0 {
		return cos4 / 2
	}
	return 0.5
}

func inverse2(a, b float32) (s0, s1 float32) { return a + b*cos4, a - b*cos4 }

func inverse4(a, b, c, d float32) (s0, s1, s2, s3 float32) {
	c *= cos4
	b, d = b*cos2+d*cos6, b*cos6-d*cos2
	return a + c + b, a - c + d, a - c - d, a + c - b
}

// odd4 is the part that the odd frequencies have in the first four of eight
// samples. In the last four it is the same, reversed and negated.
func odd4(a, b, c, d float32) (s0, s1, s2, s3 float32) {
	return a*cos1 + b*cos3 + c*cos5 + d*cos7, a*cos3 - b*cos7 - c*cos1 - d*cos5,
		a*cos5 - b*cos1 + c*cos7 + d*cos3, a*cos7 - b*cos5 + c*cos3 - d*cos1
}

// invertColumns transforms the first count columns into n samples each.
func (b *block) invertColumns(count, n int) {
	for x := range count {
		c := (*[57]float32)(b[x&7:])
		switch n {
		case 2:
			c[0], c[8] = inverse2(c[0], c[8])
		case 4:
			c[0], c[8], c[16], c[24] = inverse4(c[0], c[8], c[16], c[24])
		case 8:
			e0, e1, e2, e3 := inverse4(c[0], c[16], c[32], c[48])
			o0, o1, o2, o3 := odd4(c[8], c[24], c[40], c[56])
			c[0], c[8], c[16], c[24] = e0+o0, e1+o1, e2+o2, e3+o3
			c[56], c[48], c[40], c[32] = e0-o0, e1-o1, e2-o2, e3-o3
		}
	}
}

// invertRows transforms the first count rows into n samples each, in out.
func (b *block) invertRows(count, n int, out []byte, stride int) {
	for y := range count {
		r, out := (*[8]float32)(b[y&7*8:]), out[y*stride:]
		switch n {
		case 1:
			out[0] = sample(r[0])
		case 2:
			s0, s1 := inverse2(r[0], r[1])
			out[1], out[0] = sample(s1), sample(s0)
		case 4:
			s0, s1, s2, s3 := inverse4(r[0], r[1], r[2], r[3])
			out[3], out[2], out[1], out[0] = sample(s3), sample(s2), sample(s1), sample(s0)
		case 8:
			e0, e1, e2, e3 := inverse4(r[0], r[2], r[4], r[6])
			o0, o1, o2, o3 := odd4(r[1], r[3], r[5], r[7])
			out[7], out[6], out[5], out[4] = sample(e0-o0), sample(e1-o1), sample(e2-o2), sample(e3-o3)
			out[0], out[1], out[2], out[3] = sample(e0+o0), sample(e1+o1), sample(e2+o2), sample(e3+o3)
		}
	}
}

// midGrey is added to each block: samples are stored less 128, and the half
// makes sample round.
const midGrey = 128.5

func sample(v float32) byte {
	s := int32(v)
	if uint32(s) > 255 {
		return byte(^s >> 31)
	}
	return byte(s)
}
