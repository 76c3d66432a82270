//! The trace: every body's state at every tick, as CSV.
//!
//! Numbers go through `itoa` and `ryu-js`, since `write!` would take most of a traced run.

use std::io::{self, Write};

use crate::sim::rules::World;

pub const TRACE_HEADER: &str = "tick,id,kind,x,y,vx,vy,facing,grounded,state,paranoia";

/// Writes in small pieces, so give it a buffered `out`.
pub struct Trace<W: Write> {
    out: W,
}

impl<W: Write> Trace<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        writeln!(out, "{TRACE_HEADER}")?;
        Ok(Self { out })
    }

    /// Writes a row for each body, in id order.
    pub fn push(&mut self, world: &World) -> io::Result<()> {
        let paranoias = world.paranoias();
        for body in world.bodies() {
            self.integer(world.tick)?;
            self.integer(body.id)?;
            self.cell(body.kind.name())?;
            for value in [body.feet.x, body.feet.y, body.velocity.x, body.velocity.y] {
                self.decimal(value)?;
                self.out.write_all(b",")?;
            }
            self.integer(body.facing as i8)?;
            self.integer(u8::from(body.grounded))?;
            self.cell(body.state.name())?;
            if let Some(&paranoia) = paranoias.get(&body.id) {
                self.decimal(paranoia)?;
            }
            self.out.write_all(b"\n")?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn cell(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())?;
        self.out.write_all(b",")
    }

    fn integer(&mut self, value: impl itoa::Integer) -> io::Result<()> {
        self.cell(itoa::Buffer::new().format(value))
    }

    /// Three places, with halves away from zero, and never `-0.000`.
    fn decimal(&mut self, value: f32) -> io::Result<()> {
        let mut buffer = ryu_js::Buffer::new();
        let text = buffer.format_to_fixed(f64::from(value), 3);
        self.out.write_all(if text == "-0.000" { "0.000" } else { text }.as_bytes())
    }
}
