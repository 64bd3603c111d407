#pragma once

#include "app/commands/command.h"

class QJsonObject;

namespace bestiary {

class Workspace;

/// One line of results. Control characters, which could come from a pack, are written as escapes.
void print(const QString &line);
void print(const Text &line);
void print(const QJsonObject &object);
/// One line on standard error.
void complain(const QString &line);
void complain(const Text &line);
/// The same, after the program's name.
void remark(const Text &line);
/// For JSON: without the noise of single precision.
double rounded(double value, int decimals);
/// `status`, unless some of what was printed could not be written.
Status finishOutput(Status status);

/// Leaves all that `files` remembers for the system to free at exit, which it does far sooner than we could.
void abandon(const Snapshot &files);

/// Complains, and returns `status`.
Status refuse(const Text &reason, Status status = Status::CouldNotRun);

/// Relative to the working folder when it lies under that. It always ends with the path inside its pack.
QString displayPath(const QString &file, const QList<Pack> &packs);
/// `file:line:column: severity: message [code]`
QString describe(const Diagnostic &diagnostic, const QList<Pack> &packs);
/// Prints what the author should hear about a step, on standard error.
void tellNotes(const ChangeSet &changes);
enum class Listing { TouchedFiles, Nothing };
/// Applies and saves a step, and tells its notes.
Status carryOut(Workspace &workspace, const Pack &pack, const ChangeSet &changes,
                Listing listing = Listing::TouchedFiles);
/// Complains of the error of a file that does not parse.
Status refuseBroken(const QString &file, const json::Document &document, const QList<Pack> &packs);

} // namespace bestiary
