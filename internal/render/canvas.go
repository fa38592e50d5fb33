package render

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

const (
	// shades is how many steps an edge takes from one colour to the other.
	shades = 10
	// maxColors is the size of a PNG palette.
	maxColors = 256
)

// A canvas paints smooth-edged shapes straight into a paletted image, which
// encodes several times faster and smaller than a true-colour one. The palette
// starts with only transparency and gains each colour when it is first painted.
type canvas struct {
	img    *image.Paletted
	blends map[blend]uint8
}

// A blend is some shades of an ink laid over a colour of the palette.
type blend struct {
	ink          color.RGBA
	under, shade uint8
}

func newCanvas(size image.Point) *canvas {
	palette := append(make(color.Palette, 0, maxColors), color.RGBA{})
	return &canvas{
		img:    image.NewPaletted(image.Rectangle{Max: size}, palette),
		blends: make(map[blend]uint8, maxColors),
	}
}

// index returns the place of b in the palette. It settles for a colour that
// is there already if the eye could not tell, or if there is no room.
func (c *canvas) index(b blend) uint8 {
	if i, ok := c.blends[b]; ok {
		return i
	}
	palette := c.img.Palette
	want := mix(palette[b.under].(color.RGBA), b.ink, int(b.shade))
	i := palette.Index(want)
	if len(palette) < maxColors && !alike(palette[i].(color.RGBA), want) {
		i = len(palette)
		c.img.Palette = append(c.img.Palette, want)
	}
	c.blends[b] = uint8(i)
	return uint8(i)
}

func mix(under, ink color.RGBA, shade int) color.RGBA {
	channel := func(u, i uint8) uint8 { return uint8((int(u)*(shades-shade) + int(i)*shade) / shades) }
	return color.RGBA{channel(under.R, ink.R), channel(under.G, ink.G), channel(under.B, ink.B), channel(under.A, ink.A)}
}

func alike(a, b color.RGBA) bool {
	const tolerance = 7
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= tolerance }
	return a.A == b.A && near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

// plot covers the given fraction of one pixel with ink.
func (c *canvas) plot(x, y int, ink color.RGBA, cover float64) {
	shade := uint8(min(max(cover, 0), 1)*shades + 0.5)
	if shade == 0 || !image.Pt(x, y).In(c.img.Rect) {
		return
	}
	pixel := &c.img.Pix[c.img.PixOffset(x, y)]
	*pixel = c.index(blend{ink, *pixel, shade})
}

// box fills r, which lies inside the canvas, and rounds its corners.
func (c *canvas) box(r image.Rectangle, radius int, ink color.RGBA) {
	solid := c.index(blend{ink: ink, shade: shades})
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left, right := r.Min.X, r.Max.X-1
		// dy is how far the row is above or below the centres of the corners.
		if dy := float64(radius-min(y-r.Min.Y, r.Max.Y-1-y)) - 0.5; dy > 0 {
			for dx := float64(radius) - 0.5; dx > 0; dx-- {
				cover := float64(radius) + 0.5 - math.Sqrt(dx*dx+dy*dy)
				if cover >= 1 {
					break
				}
				c.plot(left, y, ink, cover)
				c.plot(right, y, ink, cover)
				left, right = left+1, right-1
			}
		}
		fill(c.img.Pix[c.img.PixOffset(left, y):c.img.PixOffset(right+1, y)], solid)
	}
}

// fill sets every byte of row, doubling the finished part at each step.
func fill(row []uint8, value uint8) {
	if len(row) == 0 {
		return
	}
	row[0] = value
	for done := 1; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// stamp paints ink through mask, whose origin lands on the point at.
func (c *canvas) stamp(mask *image.Alpha, at image.Point, ink color.RGBA) {
	solid := c.index(blend{ink: ink, shade: shades})
	area := mask.Rect.Add(at).Intersect(c.img.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			switch alpha := mask.Pix[mask.PixOffset(x-at.X, y-at.Y)]; alpha {
			case 0:
			case math.MaxUint8:
				c.img.Pix[c.img.PixOffset(x, y)] = solid
			default:
				c.plot(x, y, ink, float64(alpha)/math.MaxUint8)
			}
		}
	}
}

// polygon returns the mask of a shape that stays within reach of the origin.
// A corner x+yi is the point (x, y), so that multiplying turns a shape.
func polygon(corners []complex128, reach int) *image.Alpha {
	raster := vector.NewRasterizer(2*reach, 2*reach)
	for i, corner := range corners {
		x, y := float32(real(corner))+float32(reach), float32(imag(corner))+float32(reach)
		if i == 0 {
			raster.MoveTo(x, y)
		} else {
			raster.LineTo(x, y)
		}
	}
	raster.ClosePath()
	mask := image.NewAlpha(image.Rect(-reach, -reach, reach, reach))
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
