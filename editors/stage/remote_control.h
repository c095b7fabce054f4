#pragma once

#include "core/live/transport/link.h"
#include "viewers/playback/playback.h"

namespace durative {

/// Lets other programs give a performance orders, and sends them its levels and its face.
class RemoteControl : public QObject {
    Q_OBJECT
public:
    /// In the order of `LinkStatus`.
    enum class Channel { Orders, Levels, Vmc, LiveLink };
    /// By `Channel`. What is absent is off.
    using Endpoints = std::array<std::optional<Endpoint>, 4>;

    explicit RemoteControl(Playback& playback);

    /// Opens a channel, or closes it where there is no endpoint. Throws `LinkError`.
    void set(Channel channel, const std::optional<Endpoint>& endpoint);
    /// Opens those that have an endpoint. Throws `LinkError`.
    void open(const Endpoints& endpoints);
    [[nodiscard]] FaceNames faceNames() const { return _names; }
    void setFaceNames(FaceNames names);
    [[nodiscard]] LinkStatus status() const { return _link.status(); }
    [[nodiscard]] bool isOn() const;

signals:
    /// Before the orders that came together are obeyed.
    void ordersCame();
    void channelsChanged();

private:
    void takeOrders();
    void sendMoment();

    Playback& _playback;
    Link _link;
    FaceNames _names = FaceNames::Vrm0;
    Endpoints _endpoints;
    /// The latest activations that need no sending.
    std::vector<Activation> _sent;
    QTimer _poll;
    /// Receivers take silence for a lost sender, so a paused face is sent again.
    QTimer _heartbeat;
};

inline const Connection& connectionOf(const LinkStatus& status, RemoteControl::Channel channel) {
    return *std::array{&status.listening, &status.levels, &status.vmc,
                       &status.liveLink}[static_cast<std::size_t>(channel)];
}

} // namespace durative
