package icc

import "math"

// Numbers of ITU-T H.273.
const (
	bt2020, displayP3 = 9, 12
	linear, pq, hlg   = 8, 16, 18
)

// IsHDR reports whether a transfer function holds light beyond a page's white.
func IsHDR(transfer int) bool { return transfer == pq || transfer == hlg }

// Coded returns the space that two numbers of ITU-T H.273 stand for, or nil for sRGB.
// Like viewers, it treats the curves of ordinary video as sRGB's.
func Coded(primaries, transfer int) *Space {
	s := Space{primaries: srgbPrimaries}
	switch primaries {
	case bt2020:
		s.primaries = [3][3]float64{{0.67348, 0.27904, -0.00193}, {0.16567, 0.67534, 0.02998}, {0.12505, 0.04561, 0.79684}}
	case displayP3:
		s.primaries = [3][3]float64{{0.51512, 0.24120, -0.00105}, {0.29198, 0.69225, 0.04189}, {0.15710, 0.06657, 0.78407}}
	}
	var c curve
	switch transfer {
	case linear:
		c = func(v float64) float64 { return v }
	case pq:
		c = func(v float64) float64 { return toneMapped(pqNits(v)) }
	case hlg:
		c = func(v float64) float64 { return toneMapped(hlgNits(v)) }
	default:
		if s.primaries == srgbPrimaries {
			return nil
		}
		c = srgbCurve
	}
	s.curves = [3]curve{c, c, c}
	return &s
}

// pqNits and hlgNits follow ITU-R BT.2100, the second for a screen of 1,000 nits.
func pqNits(v float64) float64 {
	const m1, m2, c1, c2, c3 = 2610.0 / 16384, 2523.0 / 32, 3424.0 / 4096, 2413.0 / 128, 2392.0 / 128
	root := math.Pow(v, 1/m2)
	return 10000 * math.Pow(max(root-c1, 0)/(c2-c3*root), 1/m1)
}

func hlgNits(v float64) float64 {
	const a, b, c, gamma = 0.17883277, 0.28466892, 0.55991073, 1.2
	scene := v * v / 3
	if v > 0.5 {
		scene = (math.Exp((v-c)/a) + b) / 12
	}
	return 1000 * math.Pow(scene, gamma)
}

// toneMapped keeps shadows and middle tones as they are against a page's white, which is 203
// nits by ITU-R BT.2408, and bends all that is brighter into what room is left.
func toneMapped(nits float64) float64 {
	const pageWhite, knee = 203, 0.5
	light := nits / pageWhite
	if light <= knee {
		return light
	}
	return 1 - (1-knee)*math.Exp((knee-light)/(1-knee))
}
