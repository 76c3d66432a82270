//! The trace: every body's state at every tick, as CSV.

use std::io::{self, Write};

use crate::sim::rules::World;

/// Writes in small pieces, so give it a buffered `out`.
pub struct Trace<W: Write> {
    out: W,
}

impl<W: Write> Trace<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        writeln!(out, "tick,id,kind,x,y,vx,vy,facing,grounded,state,paranoia")?;
        Ok(Self { out })
    }

    /// Writes a row for each body, in id order.
    pub fn push(&mut self, world: &World) -> io::Result<()> {
        let (out, paranoias) = (&mut self.out, world.paranoias());
        for body in world.bodies() {
            write!(out, "{},{},{},", world.tick, body.id, body.kind.name())?;
            for value in [body.feet.x, body.feet.y, body.velocity.x, body.velocity.y] {
                write!(out, "{:.3},", rounded(value))?;
            }
            write!(
                out,
                "{},{},{},",
                body.facing as i8,
                u8::from(body.grounded),
                body.state.name()
            )?;
            match paranoias.get(&body.id) {
                Some(&paranoia) => writeln!(out, "{:.3}", rounded(paranoia))?,
                None => writeln!(out)?,
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// To three places, with halves away from zero. Adding zero turns -0 into 0.
fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0 + 0.0
}
