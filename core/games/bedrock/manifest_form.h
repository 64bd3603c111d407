#pragma once

#include "core/games/bedrock/manifest.h"
#include "core/games/values.h"

// A manifest as its form and its checks see it.
namespace bestiary::bedrock {

const Schema &manifestSchema();
std::unique_ptr<Values> makeManifestValues(const Subject &subject);
Diagnostics checkManifest(const Snapshot &files, const Pack &pack, const QString &root);

/// The root of the pack's other half; empty when it has none.
QString partnerOf(const Pack &pack, const QString &root);
/// `1.0.0`, however the version is written.
QString versionText(const json::Node &value);
/// A version as a manifest of this format writes it; empty when `text` is none.
QByteArray spelledVersion(const QString &text, int format);
/// An entry of `dependencies` for the pack at `root`.
QByteArray dependencyOn(const Snapshot &files, const QString &root, int format);
/// Sets `format_version`, and rewrites the versions and tiers to match.
ChangeSet changingFormat(const QString &file, const json::Document &manifest, int format);

} // namespace bestiary::bedrock
