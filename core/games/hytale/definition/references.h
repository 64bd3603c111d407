#pragma once

#include "core/games/hytale/client/assets.h"
#include "core/schema/vocabulary.h"

namespace bestiary::hytale {

/// The paths and ids that a definition, a role, a spawn or a drop list names.
class References final : public Vocabulary {
public:
    /// Something that may well be the base game's, which is not at hand.
    struct Unchecked {
        json::Pointer pointer;
        QString text;
    };

    /// check() reports nothing about what cannot be checked, and adds it to `unchecked` if there is one.
    explicit References(Assets assets, QList<Unchecked> *unchecked = nullptr)
        : m_assets(std::move(assets)), m_unchecked(unchecked) {}

    QString normalised(const Field &, const QString &text) const override { return text; }
    QStringList completions(const Field &field) const override;
    void check(const Use &use, Report &report) const override;
    QString nameOf(const Field &field, const QString &id) const override;

private:
    struct PathRule;

    static const PathRule *pathRuleOf(const QString &registry);
    void checkPath(const Use &use, const PathRule &rule, Report &report) const;
    void checkContent(const Use &use, const QString &file, Report &report) const;
    void offerMove(const Use &use, const PathRule &rule, Report::Entry entry) const;
    void checkId(const Use &use, const Store &store, Report &report) const;
    void checkNpcId(const Use &use, Report &report) const;
    void checkGradient(const Use &use, Report &report) const;
    void leaveUnchecked(const Use &use) const;
    QStringList gradientSets() const;
    QStringList namesInPack(const QString &registry) const;

    Assets m_assets;
    QList<Unchecked> *m_unchecked;
};

/// Whether the loader takes a model from this path.
bool isModelPath(const QString &path);

} // namespace bestiary::hytale
