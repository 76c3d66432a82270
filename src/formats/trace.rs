//! The trace: every body's state at every tick, as CSV.

use std::io::{self, Write};

use crate::sim::data::Body;
use crate::sim::rules::World;

const HEADER: &[u8] = b"tick,id,kind,x,y,vx,vy,facing,grounded,state,paranoia\n";

/// Writes in small pieces, so give it a buffered `out`.
pub struct Trace<W: Write> {
    out: W,
    bodies: Vec<Body>,
    row: Vec<u8>,
}

impl<W: Write> Trace<W> {
    pub fn new(mut out: W) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self { out, bodies: Vec::new(), row: Vec::new() })
    }

    /// Writes a row for each body, in id order.
    pub fn push(&mut self, world: &World) -> io::Result<()> {
        let Self { out, bodies, row } = self;
        bodies.clear();
        world.for_each_body(|body| bodies.push(*body));
        bodies.sort_by_key(|body| body.id);
        let (paranoias, mut digits) = (world.paranoias(), itoa::Buffer::new());
        for body in bodies {
            row.clear();
            cell(row, digits.format(world.tick));
            cell(row, digits.format(body.id));
            cell(row, body.kind.name());
            for real in [body.feet.x, body.feet.y, body.velocity.x, body.velocity.y] {
                decimal(row, real);
                row.push(b',');
            }
            cell(row, if body.facing < 0.0 { "-1" } else { "1" });
            cell(row, if body.grounded { "1" } else { "0" });
            cell(row, body.state.name());
            if let Some(&paranoia) = paranoias.get(&body.id) {
                decimal(row, paranoia);
            }
            row.push(b'\n');
            out.write_all(row)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn cell(row: &mut Vec<u8>, text: &str) {
    row.extend_from_slice(text.as_bytes());
    row.push(b',');
}

/// `{:.3}` without its cost, which would be most of a traced run.
fn decimal(row: &mut Vec<u8>, real: f32) {
    let thousandths = (f64::from(real.abs()) * 1000.0 + 0.5) as u64;
    if real < 0.0 && thousandths > 0 {
        row.push(b'-');
    }
    row.extend_from_slice(itoa::Buffer::new().format(thousandths / 1000).as_bytes());
    let digit = |place: u64| b'0' + (thousandths / place % 10) as u8;
    row.extend_from_slice(&[b'.', digit(100), digit(10), digit(1)]);
}
