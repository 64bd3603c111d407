#pragma once

#include "core/games/links/view.h"
#include "core/games/voices.h"

namespace bestiary {

/// What a form shows under Voices::address: each sound's first file, or its event where no file is at hand.
/// It reads and converts the file that an author brings. A game says where that goes, and what plays it.
///
/// The form offers to borrow a voice only if the game also has a view at Voices::borrowAddress.
class VoicesView : public DerivedView, public Voices {
public:
    using DerivedView::DerivedView;

    Text whyNone() const override { return {}; }
    QList<Lender> lenders() const override { return {}; }
    QStringList filesOfName(const QString &name) const override;

protected:
    /// The event of each sound that the creature has, by its name in lower case.
    virtual QMap<QString, QString> events() const = 0;
    /// The `usual` sounds, then the others that it has, then those that only its animations name (`cued`).
    /// Each is labelled with its name, as one that an animation plays.
    QList<Voice> voicesNamed(const QStringList &usual, const QStringList &cued) const;
    /// Makes `ogg` the sound called `name`, which is one of all().
    virtual ChangeSet giving(const QString &name, const QByteArray &ogg) const = 0;
    /// `name` is one of events().
    virtual ChangeSet takingAway(const QString &name) const = 0;

private:
    QByteArray text() const final;
    ChangeSet set(const json::Pointer &inside, const json::Document &value) const final;
    ChangeSet remove(const json::Pointer &inside) const final;
};

} // namespace bestiary
