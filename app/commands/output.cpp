#include "app/commands/output.h"

#include "core/operations/save.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <system_error>

namespace bestiary {
namespace {

/// The first error in writing to standard output, as an `errno`.
int &outputError() {
    static int error = 0;
    return error;
}

void noteOutcome(std::FILE *stream, int outcome) {
    if (outcome == EOF && stream == stdout && outputError() == 0)
        outputError() = errno == 0 ? EIO : errno;
}

void writeLine(std::FILE *stream, const QString &line) {
    QString safe = line;
    for (qsizetype at = safe.size() - 1; at >= 0; --at) {
        if (const char16_t code = safe.at(at).unicode(); code < u' ' || (code >= 0x7f && code <= 0x9f))
            safe.replace(at, 1, QString::asprintf("\\u%04x", code));
    }
    const QByteArray bytes = safe.toUtf8() + '\n';
    noteOutcome(stream, std::fputs(bytes.constData(), stream));
}

} // namespace

void print(const QString &line) {
    writeLine(stdout, line);
}

void print(const Text &line) {
    print(line.toString());
}

void print(const QJsonObject &object) {
    const QByteArray bytes = QJsonDocument(object).toJson();
    noteOutcome(stdout, std::fputs(bytes.constData(), stdout));
}

void complain(const QString &line) {
    noteOutcome(stdout, std::fflush(stdout));
    writeLine(stderr, line);
}

void complain(const Text &line) {
    complain(line.toString());
}

void remark(const Text &line) {
    complain("bestiary: " + line.toString());
}

double rounded(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale + 0.0; // Adding zero turns -0 into 0.
}

Status finishOutput(Status status) {
    noteOutcome(stdout, std::fflush(stdout));
    if (outputError() == 0)
        return status;
    if (outputError() == EPIPE) // A reader such as `head` has had enough, and needs no telling.
        return Status::CouldNotRun;
    return refuse(Text::tr("Cannot write to standard output: %1")
                      .arg(QString::fromLocal8Bit(std::generic_category().message(outputError()).c_str())));
}

void abandon(const Snapshot &files) {
    static auto *abandoned = new QList<Snapshot>;
    abandoned->append(files);
}

Status refuse(const Text &reason, Status status) {
    remark(reason);
    return status;
}

QString displayPath(const QString &file, const QList<Pack> &packs) {
    static const QString here = QDir::currentPath();
    const auto pack =
        std::ranges::find_if(packs, [&](const Pack &candidate) { return candidate.holds(file); });
    const QString relative = isWithin(file, here) ? pathWithin(file, here) : file;
    return pack == packs.end() || relative.endsWith(pack->relativePath(file)) ? relative : file;
}

QString describe(const Diagnostic &diagnostic, const QList<Pack> &packs) {
    return QString("%1:%2:%3: %4: %5 [%6]")
        .arg(displayPath(diagnostic.file, packs), QString::number(diagnostic.position.line),
             QString::number(diagnostic.position.column), severityName(diagnostic.severity),
             diagnostic.message.toString(), diagnostic.code);
}

void tellNotes(const ChangeSet &changes) {
    for (const Text &note : changes.notes)
        complain(note.toString());
}

Status carryOut(Workspace &workspace, const Pack &pack, const ChangeSet &changes, Listing listing) {
    if (const auto applied = workspace.apply(changes); !applied) {
        const bool isReadOnly = std::ranges::any_of(changes.changes, [&](const Change &change) {
            return !change.file.isEmpty() && !workspace.snapshot().isWritable(change.file);
        });
        return refuse(applied.failure().message, isReadOnly ? Status::CouldNotRun : Status::InputHasErrors);
    }
    const QStringList files = workspace.modifiedFiles();
    if (const auto saved = saveAll(workspace, {pack}); !saved)
        return refuse(saved.failure().message);
    for (const QString &file : listing == Listing::TouchedFiles ? files : QStringList())
        print(displayPath(file, {pack}));
    tellNotes(changes);
    return Status::Done;
}

Status refuseBroken(const QString &file, const json::Document &document, const QList<Pack> &packs) {
    Report report(file, document);
    report.checkSyntax(Report::Comments::Allowed);
    for (const Diagnostic &diagnostic : report.finish())
        complain(describe(diagnostic, packs));
    return Status::InputHasErrors;
}

} // namespace bestiary
