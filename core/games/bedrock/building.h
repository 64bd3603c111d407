#pragma once

#include "core/games/converter.h"

// A Blueprint, made into the files of an add-on.
namespace bestiary::bedrock {

const Converter &converter();

/// What the steps of one conversion share.
struct Job {
    void note(Finding::Fidelity fidelity, const Text &topic, const Text &detail) {
        findings << Finding{fidelity, topic, detail};
    }

    const Blueprint &blueprint;
    QString id;        ///< As Bedrock allows it.
    QStringList food;  ///< By Bedrock's ids.
    QString lootTable; ///< Its path; empty without one.
    QList<Finding> findings;
};

/// The file of the behavior pack.
QByteArray builtEntity(Job &job);

/// The files of the resource pack that draw it, by their paths there.
QMap<QString, QByteArray> builtLook(Job &job, const Blueprint::Look &look);

/// `name` in nothing but lower-case letters, digits and `_`.
QString plainWord(const QString &name);

QByteArray numberOf(double number);
QByteArray arrayOf(const QByteArrayList &values);
QByteArray stringsOf(const QStringList &strings);

} // namespace bestiary::bedrock
