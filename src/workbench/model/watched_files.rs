//! Every file that the workbench follows, and what is wrong with each.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::is_same_file;

use super::tuning_file::TuningFile;
use super::watch::FileWatch;
use crate::draw::SpriteSheet;
use crate::files::{checkout_assets, load_field};
use crate::formats::{FIELD_FILES, Settings, built_in_fields};
use crate::sim::data::Field;

/// Where a save goes when there is no checkout and no `--tuning`.
const OWN_TUNING: &str = "pounce-tuning.toml";

/// Swaps an edited sheet into the picture, or says what is wrong with it.
pub type Repaint<'a> = &'a mut dyn FnMut(SpriteSheet, &[u8]) -> Result<(), String>;

pub struct WatchedFiles {
    /// The built-in fields in order, and then the user's own.
    pub fields: Vec<Arc<Field>>,
    /// Why each file that is not in use as it stands was refused.
    pub errors: BTreeMap<PathBuf, String>,
    /// Where recordings go.
    pub(super) folder: PathBuf,
    pub(super) tuning: TuningFile,
    /// By index in `fields`: its map, and then the map's templates.
    field_files: BTreeMap<usize, Vec<FileWatch>>,
    sprites: Vec<(SpriteSheet, FileWatch)>,
}

impl WatchedFiles {
    /// Follows `assets` too if `folder` is in a checkout. A missing `tuning` file is created.
    pub fn open(folder: &Path, tuning: Option<&Path>) -> Result<Self, String> {
        let assets = checkout_assets(folder);
        let tuning = match (tuning, &assets) {
            (Some(path), _) => {
                let mut file = TuningFile::open(path.to_owned(), false)?;
                if !path.exists() {
                    let seen = file.catch_up()?;
                    file.write(&Settings::default(), seen)?;
                    file.watch.changed();
                }
                file
            }
            (None, Some(assets)) => TuningFile::open(assets.join("tuning.toml"), true)?,
            (None, None) => TuningFile::open(folder.join(OWN_TUNING), false)?,
        };
        let mut all = Self {
            fields: built_in_fields().to_vec(),
            errors: BTreeMap::new(),
            folder: folder.to_owned(),
            tuning,
            field_files: BTreeMap::new(),
            sprites: Vec::new(),
        };
        if let Some(assets) = assets {
            for (index, (name, _)) in FIELD_FILES.iter().enumerate() {
                all.field_files
                    .insert(index, vec![FileWatch::new(assets.join("fields").join(name))]);
                all.reload_field(index);
            }
            let path = |sheet: SpriteSheet| assets.join("sprites").join(sheet.file_name());
            all.sprites = SpriteSheet::ALL.map(|sheet| (sheet, FileWatch::new(path(sheet)))).into();
        }
        Ok(all)
    }

    /// Follows a map, unless it already does. Returns its index in `fields`.
    pub fn add_field(&mut self, path: &Path) -> Result<usize, String> {
        let is_it = |files: &[FileWatch]| is_same_file(&files[0].path, path).unwrap_or(false);
        let known = self.field_files.iter().find(|(_, files)| is_it(files));
        let index = known.map_or(self.fields.len(), |(&index, _)| index);
        self.fields.resize_with(self.fields.len().max(index + 1), Arc::default);
        self.errors.retain(|broken, _| !is_same_file(broken, path).unwrap_or(false));
        self.field_files.insert(index, vec![FileWatch::new(path.to_owned())]);
        self.reload_field(index);
        self.errors.get(path).cloned().map_or(Ok(index), Err)
    }

    pub fn tuning_path(&self) -> &Path {
        self.tuning.path()
    }

    /// The values in the tuning file, when it was last good.
    pub fn saved(&self) -> &Settings {
        &self.tuning.settings
    }

    /// Reads every sprite sheet, since those on disk may be newer than the built-in ones.
    pub fn paint_all(&mut self, repaint: Repaint) {
        (0..self.sprites.len()).for_each(|index| _ = self.reload_sprite(index, repaint));
    }

    /// Reads whatever has been saved since the last call. Returns the files that were good.
    pub fn poll(&mut self, repaint: Repaint) -> Vec<PathBuf> {
        let mut reloads = Vec::new();
        if self.tuning.watch.changed() {
            let (result, path) = (self.tuning.reload(), self.tuning.path().to_owned());
            if self.note(&path, result) {
                reloads.push(path);
            }
        }
        for index in 0..self.fields.len() {
            let files = self.field_files.get_mut(&index).into_iter().flatten();
            let saved = files.filter_map(|file| file.changed().then(|| file.path.clone()));
            let saved: Vec<PathBuf> = saved.collect();
            if !saved.is_empty() && self.reload_field(index) {
                reloads.extend(saved);
            }
        }
        for index in 0..self.sprites.len() {
            if self.sprites[index].1.changed() && self.reload_sprite(index, repaint) {
                reloads.push(self.sprites[index].1.path.clone());
            }
        }
        reloads
    }

    fn reload_field(&mut self, index: usize) -> bool {
        let files = self.field_files.get_mut(&index).expect("only a followed field is reloaded");
        let (path, mut links) = (files[0].path.clone(), Vec::new());
        let result = load_field(&path, &mut links).map(|field| self.fields[index] = field.into());
        files.truncate(1);
        files.extend(links.into_iter().map(FileWatch::new));
        self.note(&path, result)
    }

    fn reload_sprite(&mut self, index: usize, repaint: Repaint) -> bool {
        let (sheet, path) = (self.sprites[index].0, self.sprites[index].1.path.clone());
        let png = fs::read(&path).map_err(|error| error.to_string());
        let result = png.and_then(|png| repaint(sheet, &png));
        self.note(&path, result.map_err(|cause| format!("{}: {cause}", path.display())))
    }

    /// Returns whether the file was good.
    fn note(&mut self, path: &Path, result: Result<(), String>) -> bool {
        match result {
            Ok(()) => self.errors.remove(path),
            Err(error) => self.errors.insert(path.to_owned(), error),
        };
        !self.errors.contains_key(path)
    }
}
