#pragma once

#include "core/games/common/client_entity/client_entity.h"
#include "core/games/common/client_entity/simple_controller.h"
#include "core/games/common/client_entity/state_controller.h"
#include "core/games/common/state_table_view.h"

#include <QSet>

namespace bestiary::client {

/// Which clip a client entity plays in each state, read from its animation controller. A game says where
/// things lie, and how it tells the states apart.
class EntityWiring : public StateWiring {
public:
    Kind kind() const override { return m_kind; }
    const StateClips &clips() const override { return m_table; }
    const QString &file() const override { return m_file; }
    /// Whether it has wiring made by hand, some of which the game would play.
    bool worksByHand() const { return m_kind == Kind::ByHand && m_anyOtherWorks; }

    /// Their short names.
    QStringList clipNames() const override { return m_clips.keys(); }
    QStringList unusedClips() const override;

    StateClips filled() const override;
    /// The table after the clips have been imported again. What the author chose stays.
    StateClips updated(const QStringList &earlierClips) const;

    /// Wiring that was made by hand gives way where it plays the same clips. Its files are not changed.
    ChangeSet writing(const StateClips &table, Endings endings) const override;
    /// Gives it its table by name, or fills the gaps in its table. Empty when wiring made by hand works.
    ChangeSet filling() const;

protected:
    struct Conventions {
        const StateRules &rules;
        SimpleCues simpleCues;
        json::Dialect dialect = json::Dialect::Standard;
        bool nests = false; ///< A state may play another controller.
    };
    /// A clip or a controller.
    struct Definition {
        QString id; ///< As its file spells it.
        QString file;
    };

    /// `subject` must outlive this.
    EntityWiring(const Subject &subject, Conventions conventions)
        : m_subject(subject), m_conventions(std::move(conventions)) {}
    /// For the game's constructor to call, if it applies().
    void read();

    virtual const Entity &entity() const = 0;
    /// Empty when nothing defines it.
    virtual QString fileOf(client::Kind kind, const QString &id) const = 0;
    virtual bool mayComeWithGame(const QString &id) const = 0;
    /// What it starts, but for what only plays on top of the states.
    virtual QList<Link> started() const { return entity().animate; }
    virtual StateClips byName(const QStringList &names) const = 0;
    /// A free identifier and a free file.
    virtual Definition newController() const = 0;
    /// Gives the clips of `table` their short names in the client entity.
    virtual QList<Change> linking(const StateClips &table) const;

    /// Gives `state` the clip of `other`, if it has none.
    static void borrow(StateClips &table, const QString &state, const QString &other);
    /// What a short name stands for. A full identifier stands for itself.
    QString targetOf(const QString &name) const;

    const Subject &m_subject;
    QMap<QString, Definition> m_clips; ///< By short name.

private:
    /// Something that it starts, and that is not the table.
    struct Other {
        json::Pointer pointer;
        QString name;
        QSet<QString> clips; ///< Identifiers, in lower case.
        bool works = false;
        StateClips sounds; ///< The JSON of each state's `sound_effects`.
    };

    std::shared_ptr<const json::Document> documentOf(const QString &file) const;
    void findWiring();
    bool takeAsTable(const QString &id);
    void gatherClips(const QString &controller, QSet<QString> &ids) const;
    Other describe(const Link &entry);
    QList<Change> firstController(const StateClips &table) const;

    Conventions m_conventions;
    Kind m_kind = Kind::Unwired;
    StateClips m_table;
    QString m_file;
    QString m_controller;    ///< The table's identifier, as its file spells it.
    QString m_unplayedName;  ///< Its short name, if `scripts.animate` lacks that.
    bool m_isSimple = false; ///< See simple_controller.h.
    QList<Other> m_others;
    bool m_anyOtherWorks = false;
};

} // namespace bestiary::client
