#include "app/commands/output.h"

#include "core/operations/save.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <cstdio>

namespace bestiary {
namespace {

void writeLine(std::FILE *stream, const QString &line) {
    QString safe;
    for (const QChar c : line)
        safe += c.category() == QChar::Other_Control ? QString::asprintf("\\u%04x", c.unicode()) : QString(c);
    std::fputs((safe + u'\n').toUtf8().constData(), stream);
}

} // namespace

void print(const QString &line) {
    writeLine(stdout, line);
}

void print(const QJsonObject &object) {
    std::fputs(QJsonDocument(object).toJson().constData(), stdout);
}

void complain(const QString &line) {
    std::fflush(stdout);
    writeLine(stderr, line);
}

void abandon(const Snapshot &files) {
    static auto *abandoned = new QList<Snapshot>;
    abandoned->append(files);
}

Status refuse(const Text &reason, Status status) {
    complain("bestiary: " + reason.toString());
    return status;
}

QString displayPath(const QString &file, const QList<Pack> &packs) {
    const QString here = QDir::currentPath();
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

Status carryOut(Workspace &workspace, const Pack &pack, const ChangeSet &changes, Listing listing) {
    if (const auto applied = workspace.apply(changes); !applied)
        return refuse(applied.failure().message, Status::InputHasErrors);
    const QStringList files = workspace.modifiedFiles();
    if (const auto saved = saveFiles(workspace, {pack}, files); !saved)
        return refuse(saved.failure().message);
    for (const QString &file : listing == Listing::TouchedFiles ? files : QStringList())
        print(displayPath(file, {pack}));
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
