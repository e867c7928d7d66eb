//! Lets tests modify a replay's contents while keeping its checksums valid.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use black_eye_common::session::SerializedState;
use black_eye_content::list_variants;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::file::{Replay, write};
use super::recording::{RecordingChunk, pack, unpack};

#[derive(Clone, Copy, Debug, PartialEq, strum::VariantArray)]
pub(crate) enum Layer {
    File,
    Body,
    Chunk,
    Frames,
    ActionLog,
}

impl Layer {
    pub(crate) const ALL: [Self; 5] = list_variants();
}

pub(crate) enum EditablePart<'a> {
    Bytes(&'a mut [u8]),
    Json(&'a mut SerializedState),
}

pub(crate) fn copy_with_edit(
    source: &Path,
    destination: &Path,
    layer: Layer,
    edit: &mut dyn FnMut(EditablePart),
) -> Result<()> {
    let Replay { header, mut body, .. } = Replay::load(source)?;
    let packed_chunk = &mut body.recording.chunks[0];
    match layer {
        Layer::File => {
            let mut bytes = std::fs::read(source)?;
            edit(EditablePart::Bytes(&mut bytes));
            return Ok(std::fs::write(destination, bytes)?);
        }
        Layer::Body => return write(destination, &header, &repack_with_edit(&pack(&body)?, edit)?),
        Layer::Chunk => *packed_chunk = repack_with_edit(packed_chunk, edit)?.into(),
        Layer::Frames => {
            let mut chunk: RecordingChunk = unpack(packed_chunk)?;
            edit(EditablePart::Bytes(&mut chunk.frames));
            *packed_chunk = pack(&chunk)?;
        }
        Layer::ActionLog => {
            let mut action_log =
                unpack(body.action_log.as_ref().context("the replay has no action log")?)?;
            edit(EditablePart::Json(&mut action_log));
            body.action_log = Some(pack(&action_log)?);
        }
    }
    write(destination, &header, &pack(&body)?)
}

fn repack_with_edit(packed: &[u8], edit: &mut dyn FnMut(EditablePart)) -> Result<Vec<u8>> {
    let (mut bytes, mut encoder) = (Vec::new(), ZlibEncoder::new(Vec::new(), Compression::fast()));
    ZlibDecoder::new(packed).read_to_end(&mut bytes)?;
    edit(EditablePart::Bytes(&mut bytes));
    encoder.write_all(&bytes)?;
    Ok(encoder.finish()?)
}
