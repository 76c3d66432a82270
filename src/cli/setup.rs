//! Turns options into what they name: a field, settings, a seed and a script.

use std::path::{Path, PathBuf};

use super::arguments::{FieldOptions, GameOptions, TuningOptions};
use crate::files::{load_field, load_script, load_tuning};
use crate::formats::{Script, Settings, built_in_fields};
use crate::sim::data::Field;

/// The field that a FIELD argument names.
pub struct NamedField {
    pub field: Field,
    /// From 1, if it is built in.
    pub number: Option<usize>,
    /// Every file that it was read from.
    pub files: Vec<PathBuf>,
}

impl NamedField {
    pub fn load(name: &Path) -> Result<Self, String> {
        let built_in = built_in_fields();
        let advice =
            format!("give a number from 1 to {} or the path of a .tmx file", built_in.len());
        if let Some(number) = name.to_str().and_then(|name| name.parse::<usize>().ok()) {
            let field = built_in.get(number.wrapping_sub(1));
            let field = field.ok_or_else(|| format!("there is no field {number}; {advice}"))?;
            return Ok(Self { field: Field::clone(field), number: Some(number), files: vec![] });
        }
        if name.try_exists().is_ok_and(|exists| !exists) {
            return Err(format!("there is no file {}; {advice}", name.display()));
        }
        let mut files = vec![name.to_owned()];
        let field = load_field(name, &mut files)?;
        Ok(Self { field, number: None, files })
    }
}

/// `base`, then `--tuning`, then each `--set`.
pub fn settings(options: &TuningOptions, base: Settings) -> Result<Settings, String> {
    let mut settings = match &options.tuning {
        Some(path) => load_tuning(path, &base)?,
        None => base,
    };
    for assignment in &options.set {
        settings.assign(assignment).map_err(|cause| format!("--set: {cause}"))?;
    }
    Ok(settings)
}

/// `--seed`, or else the script's. A script with no seed line means 0 to every command.
pub fn seed(options: &GameOptions, script: Option<&Script>) -> Option<u64> {
    options.seed.or(script.map(|script| script.seed.unwrap_or(0)))
}

/// All that is needed to play one field.
pub struct Setup {
    pub field: NamedField,
    pub settings: Settings,
    pub seed: Option<u64>,
    pub script: Option<Script>,
}

impl Setup {
    /// Writes nothing. `output` is the command's own option that names a file to write.
    pub fn load(options: &FieldOptions, output: (&str, Option<&Path>)) -> Result<Self, String> {
        let field = NamedField::load(&options.field)?;
        let script = options.inputs.as_deref().map(load_script).transpose()?;
        let base = script.as_ref().map(|script| script.settings.clone()).unwrap_or_default();
        let settings = settings(&options.game.tuning, base)?;
        let seed = seed(&options.game, script.as_ref());

        let tuning = options.game.tuning.tuning.as_deref();
        let mut in_use = vec![("--tuning", tuning), ("--inputs", options.inputs.as_deref())];
        in_use.extend(field.files.iter().map(|file| ("the field", Some(file.as_path()))));
        for (option, path) in [("--record", options.record.as_deref()), output] {
            let Some(path) = path else { continue };
            let clashes = |other: Option<&Path>| other.is_some_and(|other| is_same(path, other));
            if let Some((user, _)) = in_use.iter().find(|(_, other)| clashes(*other)) {
                let path = path.display();
                return Err(format!(
                    "{option} would overwrite {path}, which {user} uses; choose another name"
                ));
            }
            in_use.push((option, Some(path)));
        }
        Ok(Self { field, settings, seed, script })
    }
}

/// Whether two paths lead to one ordinary file, or would once it is made.
fn is_same(a: &Path, b: &Path) -> bool {
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    let folder = |path: &Path| path.with_file_name(".").canonicalize().ok();
    a.file_name() == b.file_name() && folder(a) == folder(b)
}
